// Holds the station's page to the oldest browsers that the docs promise, by MDN's compatibility tables.
// ESLint holds its syntax. TypeScript's DOM is always today's, so this looks up each API and CSS feature.
// Arguments name other folders to check.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import * as css from "css-tree";
import ts from "typescript";

const tables = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: 12, chrome_android: 69, firefox_android: 62 };
const FOLDERS = ["hub/stations/browser/page", "hub/web/shared"];

// What the page uses although one of them lacks it, and what happens there.
const HARMLESS = {
  "api.AudioContext": "sound.js falls back on webkitAudioContext",
  "api.Navigator.maxTouchPoints": "it is asked only of an iPad that calls itself a Mac, which began with iOS 13",
  "css.at-rules.media.prefers-reduced-motion": "the alarm's light pulses for everyone",
  "css.properties.align-content.safe": "a plain `center` stands before it",
  "css.properties.align-content.start": "the tables speak of flexbox, and this is a grid",
  "css.properties.cursor": "there is no mouse",
  "css.properties.cursor.pointer": "there is no mouse",
  "css.properties.overscroll-behavior": "the page bounces when it is pulled",
  "css.properties.overscroll-behavior.none": "the page bounces when it is pulled",
  "css.properties.touch-action.none": "peek.js prevents the scrolling too",
  "css.properties.user-select": "-webkit-user-select stands before it",
  "css.properties.word-break.break-word": "overflow-wrap stands before it",
  "css.selectors.focus-visible": "a keyboard's focus has no ring",
};
// ES2018 has these, so ESLint lets them through. A browser without one refuses the whole script.
const REGEX_SYNTAX = {
  "javascript.regular_expressions.lookbehind_assertion": /\(\?<[=!]/,
  "javascript.regular_expressions.named_capturing_group": /\(\?<\w/,
  "javascript.regular_expressions.unicode_character_class_escape": /\\[pP]\{/,
  "javascript.builtins.RegExp.dotAll": /\/\w*s\w*$/,
};

const entryFor = (feature) => feature.split(".").reduce((table, name) => table?.[name], tables)?.__compat;

/** The oldest browsers that lack this entry of the tables, or have it only with a prefix or a flag. */
function lacking(feature) {
  const { support } = entryFor(feature);
  const has = (browser) => (note) =>
    !(note.prefix || note.alternative_name || note.flags) &&
    parseFloat(String(note.version_added).replace("≤", "")) <= OLDEST[browser] &&
    !(parseFloat(note.version_removed) <= OLDEST[browser]);
  return Object.keys(OLDEST).filter((browser) => ![support[browser]].flat().some(has(browser)));
}

/** What a node of a style sheet may be called in the tables. */
function cssNames(node, property) {
  const { type, name, unit } = node;
  if (property?.startsWith("-")) return []; // one browser's own, or a variable
  if (type === "Declaration") return [`css.properties.${property}`];
  if (type === "Identifier") return [`css.properties.${property}.${name}`];
  if (type === "Dimension") return [`css.types.length.${unit}`, ...viewportUnit(unit)];
  if (type === "Function") return ["", "color.", "gradient.", "image."].map((kind) => `css.types.${kind}${name}`);
  if (type === "Atrule") return [`css.at-rules.${name}`];
  if (type === "Feature") return [`css.at-rules.media.${name}`];
  if (type === "FeatureRange") return ["css.at-rules.media.range_syntax"];
  if (type === "NestingSelector") return ["css.selectors.nesting"];
  return type.startsWith("Pseudo") ? [`css.selectors.${name}`] : [];
}

function viewportUnit(unit) {
  const size = /^[dls]v/.test(unit) && { d: "dynamic", l: "large", s: "small" }[unit[0]];
  return size ? [`css.types.length.viewport_percentage_units_${size}`] : [];
}

function usedByStyles(file) {
  const found = [];
  css.walk(css.parse(readFileSync(file, "utf8"), { positions: true }), function (node) {
    const property = node.property ?? this.declaration?.property;
    // Any `gap` is taken for flexbox's, which came years after the grid's.
    const isGap = node.type === "Declaration" && /^(row-|column-)?gap$/.test(property);
    const names = isGap ? ["css.properties.gap.flex_context"] : cssNames(node, property);
    found.push([names.find(entryFor), `${file}:${node.loc?.start.line}`]);
  });
  return found;
}

/** A type's name and its ancestors', since the tables list a member only under the first to have it. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name.replace(/^Readonly|Constructor$/, ""), ...bases.flatMap(lineage)];
}

/** What a name in a script may be called in the tables, if it is the browser's and not the page's own. */
function scriptNames(name, program) {
  const checker = program.getTypeChecker();
  const { parent } = name;
  const isUnpacked = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
  const isMember = ts.isPropertyAccessExpression(parent) && parent.name === name;
  const from = isMember ? parent.expression : isUnpacked && parent.parent;
  const owner = from && checker.getApparentType(checker.getTypeAtLocation(from).getNonNullableType());
  const symbol = owner ? owner.getProperty(name.text) : checker.getSymbolAtLocation(name);
  if (!symbol?.declarations?.some((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()))) return [];
  const owners = owner ? [...lineage(owner), from.getText()] : ["Window"];
  const members = owners.flatMap((each) => [`${each}.${name.text}`, `${each}.${name.text}_static`]);
  const globals = owners.includes("Window") ? [name.text] : [];
  return [...members, ...globals].flatMap((each) => [`api.${each}`, `javascript.builtins.${each}`]);
}

function* usedByScript(node, program) {
  const file = node.getSourceFile();
  const place = () => `${file.fileName}:${file.getLineAndCharacterOfPosition(node.getStart()).line + 1}`;
  if (ts.isIdentifier(node)) yield [scriptNames(node, program).find(entryFor), place()];
  if (ts.isRegularExpressionLiteral(node)) {
    for (const [feature, sign] of Object.entries(REGEX_SYNTAX)) if (sign.test(node.text)) yield [feature, place()];
  }
  for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* usedByScript(child, program);
}

const folders = process.argv.length > 2 ? process.argv.slice(2) : FOLDERS;
const files = folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
const scripts = files.filter((file) => file.endsWith(".js"));
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, process.cwd());
const program = ts.createProgram(scripts, options);
program.getTypeChecker(); // which links each node to its parent

const used = new Map([
  ...scripts.flatMap((file) => [...usedByScript(program.getSourceFile(file), program)]),
  ...files.filter((file) => file.endsWith(".css")).flatMap((file) => usedByStyles(file)),
]);
used.delete(undefined);
for (const [feature, place] of used) {
  const browsers = lacking(feature).map((browser) => `${tables.browsers[browser].name} ${OLDEST[browser]}`);
  if (browsers.length === 0 || feature in HARMLESS) continue;
  console.error(`${place}: ${feature} is not in ${browsers.join(" or ")}. Do without it, or list it as harmless.`);
  process.exitCode = 1;
}
console.log(`Looked up ${used.size} features.`);
