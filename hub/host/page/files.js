// Where the page's changes are kept, and the host's choice when the files have changed too.

/** @import { Findings, Section, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, plural } from "/shared/messages.js";
import { findings } from "./findings.js";
import { isLive } from "./hub.js";
import { openSection, place } from "./place.js";
import { download, load, submit } from "./requests.js";
import { ask, button, toast } from "./widgets.js";

/**
 * @typedef {object} Files
 * @property {string} version
 * @property {string} path
 * @property {{number: number, name: string, made: number}[]} replaced
 * @property {boolean} only_on_the_hub
 * @property {{title: string, page: string, files: string}[]} clashes
 * @property {Findings} problems
 */

/** @param {State} state */
function trouble({ files }) {
  if (files && files.clashes) return msg("The files and this page disagree");
  return files && files.problems ? msg("The files have changed, and can't be read") : "";
}

/**
 * Above every tab, between games.
 * @param {State} state
 */
export function filesNotice(state) {
  if (!trouble(state) || isLive(state) || place.key === "files") return null;
  const look = button(msg("Take a look"), () => openSection("files"));
  return h("div.notice.warn.row", { key: "files", role: "status" }, h("b.grow", {}, trouble(state)), look);
}

/** @param {Files} found */
function clashes({ clashes: list, version }) {
  /** @param {"page" | "files"} keep */
  const settle = (keep) => () => submit("api/files/settle", { keep, version });
  const count = list.length;
  const folder = msg("Earlier copies");
  return h(
    "section.card.stack.question",
    {},
    h("h2", {}, plural("{count} thing was changed in both", "{count} things were changed in both", { count })),
    h("p.soft", {}, msg("Until you choose, the party plays with the page's.")),
    list.map(({ title, page, files }) => [
      h("b", {}, title),
      h(
        "div.even.pair.sides",
        {},
        h("p", {}, h("small", {}, msg("On this page")), page),
        h("p", {}, h("small", {}, msg("In the files")), files),
      ),
    ]),
    h(
      "div.even.pair",
      {},
      button(msg("Keep the page's"), settle("page"), { class: "main" }),
      button(msg("Use the files'"), settle("files"), { class: "main" }),
    ),
    h("small", {}, msg("The hub keeps a copy of the other in {folder}.", { folder })),
  );
}

/** @param {number} number */
function bringBack(number) {
  const act = async () => (await submit(`api/files/replaced/${number}`, {})).ok && toast(msg("It is back in use."));
  const detail = msg("The hub keeps a copy of what they replace.");
  ask(msg("Use these files again?"), detail, { label: msg("Bring back"), tone: "main", act });
}

/**
 * The files that were replaced together.
 * @param {number} number
 * @param {Files} found
 */
function earlierCopy(number, found) {
  const files = found.replaced.filter((each) => each.number === number);
  const style = /** @type {const} */ ({ day: "numeric", month: "numeric", hour: "numeric", minute: "numeric" });
  const date = new Date(files[0].made * 1000).toLocaleString(document.documentElement.lang, style);
  /** @param {{name: string}} file */
  const link = ({ name }) =>
    button(name, () => download(`api/files/replaced/${number}/${encodeURIComponent(name)}`, name), { class: "quiet" });
  return h(
    "li.stack.earlier",
    { key: number },
    h(
      "div.row",
      {},
      h("b.grow", {}, msg("Saved on {date}", { date })),
      button(msg("Bring back"), () => bringBack(number)),
    ),
    h("div.names", {}, files.map(link)),
  );
}

/** @param {State} state */
function draw(state) {
  /** @type {Files | null} */
  const found = load("api/files", [state.files, state.occasion]);
  if (!found) return null;
  const numbers = [...new Set(found.replaced.map(({ number }) => number))];
  const where = found.only_on_the_hub
    ? msg("The hub has changes that are not in these files. It keeps them itself, and a backup has them too.")
    : msg("Changes made on this page are saved at once. If you edit the files yourself, the hub follows.");
  return [
    found.clashes.length > 0 && clashes(found),
    found.problems.errors.length > 0 &&
      h(
        "section.card.stack",
        {},
        h("h2", {}, trouble(state)),
        h("p.soft", {}, msg("The party goes on with what it had. Mend them before the hub next starts.")),
        findings(found.problems),
      ),
    h("section.card.stack", {}, h("p", {}, where), h("small", {}, found.path)),
    button(msg("Download the house file"), () => download("api/files/house.toml", "house.toml")),
    found.replaced.length > 0 && [
      h("h2", {}, msg("Earlier copies")),
      h("p.soft", {}, msg("Touch a file to download it.")),
      found.replaced.some(({ name }) => name.endsWith(".roomcard")) &&
        h("p.soft", {}, msg("To undo a restore, guests and all, download its backup here and restore that.")),
      h("ul.card.rows", {}, numbers.map((number) => earlierCopy(number, found))),
    ],
  ];
}

/** @type {Section} */
export const filesSection = {
  key: "files",
  icon: "M3 6h7l2 3h9v11H3z",
  title: () => msg("Files"),
  summary: (state) => trouble(state) || msg("Where your changes are kept"),
  betweenGames: true,
  draw,
};
