// Words a page's own messages, from the hub's gettext catalogues. hub/web/messages.py sends them.
//
//   msg("Close {room}?", { room })
//   plural("{count} player.", "{count} players.", { count })
//
// Babel finds the calls, so give them literal text, and put none inside another or in a template string.
// Each gives text at once: call it while drawing, not while loading, since the wording can change.

/** @typedef {Record<string, string | number>} Blanks */
/** @typedef {{language: string, gentle: boolean}} Wording */
/**
 * @typedef {object} Messages
 * @property {Wording} wording
 * @property {{messages: [string, string, string[]][], form_for: number[]}[]} catalogues Best first.
 * @property {Record<"and" | "or", string[][]>} lists What surrounds the items in lists of two and of four.
 * @property {Record<string, Record<string, string>[]>} nouns The forms of rooms and weapons, a row to a name.
 * @property {Record<string, string> | null} pseudo The pseudo-language's letters, if it is the language.
 */

const BLANK = /(\{\w+(?::\w+)?\})/g;

/** @type {Messages} */
let current;
/** @type {{forms: Map<string, string[]>, formFor: number[]}[]} */
let catalogues;

/** @type {(context: string, english: string) => string} */
const keyOf = (context, english) => `${context}\u0004${english}`;

/**
 * Sets the language and the wording. Call it before the first message.
 * @param {Messages} messages
 */
export function useMessages(messages) {
  current = messages;
  catalogues = messages.catalogues.map((catalogue) => ({
    forms: new Map(catalogue.messages.map(([context, english, forms]) => [keyOf(context, english), forms])),
    formFor: catalogue.form_for,
  }));
  document.documentElement.lang = messages.wording.language;
}

/** @param {Wording} wording */
export const isInUse = ({ language, gentle }) =>
  language === current.wording.language && gentle === current.wording.gentle;

/**
 * The sentence, with its blanks still to fill.
 * @param {string} context
 * @param {string} english
 * @param {string | null} many The English for any count but one, if it has a plural.
 * @param {number} count
 */
function patternFor(context, english, many, count) {
  for (const { forms, formFor } of catalogues) {
    const found = forms.get(keyOf(context, english));
    if (!found) continue;
    const alike = count < formFor.length ? count : 100 + (count % 100);
    return found[many === null ? 0 : formFor[Math.floor(alike)]];
  }
  return many !== null && count !== 1 ? many : english;
}

/**
 * As hub/language/pseudo.py does.
 * @param {string} words
 */
function disguised(words) {
  const letters = current.pseudo;
  if (!letters) return words;
  const longer = words.replace(/\b([^\Waeiou]*)([aeiou])/gi, "$1$2$2");
  return longer.replace(/[a-z]/gi, (letter) => letters[letter]);
}

/**
 * What goes into a blank such as {room}, or {room:to}, which asks for a form as in hub/language/nouns.py.
 * @param {string} blank
 * @param {Blanks} blanks
 */
function filling(blank, blanks) {
  const [noun, form] = blank.slice(1, -1).split(":");
  const name = String(blanks[noun]);
  if (!form) return name;
  /** @param {string} wanted */
  const rowFor = (wanted) => current.nouns[noun].find((row) => row.name.toLowerCase() === wanted.toLowerCase());
  const row = rowFor(name) || rowFor("*") || {};
  const text = (row[form.toLowerCase()] || "{name}").split("{name}").join(name);
  return form === form.toLowerCase() ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * What goes into a blank is never looked at again, so a guest may be called "{name}".
 * @param {string} pattern
 * @param {Blanks} blanks
 */
function filled(pattern, blanks) {
  const parts = pattern.split(BLANK); // words and blanks, by turns
  return parts.map((part, at) => (at % 2 ? filling(part, blanks) : disguised(part))).join("");
}

/**
 * One of Roomcard's own sentences.
 * @param {string} english
 * @param {Blanks} blanks
 */
export function msg(english, blanks = {}) {
  return filled(patternFor("", english, null, 1), blanks);
}

/**
 * The blank `count` chooses the form.
 * @param {string} one
 * @param {string} many
 * @param {Blanks & {count: number}} blanks
 */
export function plural(one, many, blanks) {
  return filled(patternFor("", one, many, blanks.count), blanks);
}

/**
 * For English that is too short to translate without knowing its use.
 * @param {string} context
 * @param {string} english
 * @param {Blanks} blanks
 */
export function msg_as(context, english, blanks = {}) {
  return filled(patternFor(context, english, null, 1), blanks);
}

/**
 * Ana, Ben and Cleo.
 * @param {string[]} items
 * @param {"and" | "or"} joint
 */
export function listed(items, joint = "and") {
  if (items.length < 2) return items.join("");
  const [ofTwo, ofFour] = current.lists[joint];
  const final = items[items.length - 1];
  if (items.length === 2) return ofTwo[0] + items[0] + sounded(ofTwo[1], final) + final + ofTwo[2];
  const [before, first, middle, last, after] = ofFour;
  return before + items[0] + first + items.slice(1, -1).join(middle) + sounded(last, final) + final + after;
}

/**
 * The joint that suits the sound of the next item, as in hub/language/nouns.py.
 * @param {string} joint
 * @param {string} item
 */
function sounded(joint, item) {
  const rows = current.nouns.joint || [];
  const row = rows.find(({ name, before }) => joint === ` ${name} ` && new RegExp(`^(?:${before})`, "i").test(item));
  return row ? ` ${row.instead} ` : joint;
}

/**
 * Whole sentences, one after another. Those that are empty are left out.
 * @param {(string | false | null)[]} parts
 */
export const sentences = (...parts) => parts.filter(Boolean).join(" ");
