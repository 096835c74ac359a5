// Writing one card, beside a station's screen that shows it.

/** @import { Deck } from "./deck.js" */
/** @import { Findings } from "./types" */
import { h, svg } from "/shared/dom.js";
import { msg } from "/shared/messages.js";
import { line, lines, menu } from "./labelled.js";
import { findings } from "./findings.js";
import { hub, request } from "./hub.js";
import { submit } from "./requests.js";
import { ask, button, toast } from "./widgets.js";

export const CHECK = "station check";
export const OFF = "switched off";
const QUIZ = ["question", "answer", "wrong answer 1", "wrong answer 2"];
const PAUSE_MS = 250; // in typing, before the hub is asked for the screen
const PREVIEW_MS = 10000;

/**
 * @typedef {object} Draft
 * @property {string | null} id Null for a new card.
 * @property {Record<string, string>} before
 * @property {string[]} translated The headings of the cells that are shown in the page's language, not the deck's.
 * @property {Record<string, string>} cells
 * @property {string[]} screens Each is a path through the lit pixels.
 * @property {Partial<Findings>} found
 * @property {boolean} wasRefused Until then, what is merely unfinished is not called an error.
 * @property {boolean} isBusy
 */

/** @type {Draft | null} */
let draft = null;
let timer = 0;

export const isEditing = () => draft !== null;

/**
 * What would be saved. A question is kept in the draft while another check is chosen.
 * @param {Draft} card
 */
function written({ cells }) {
  const result = { ...cells };
  if (cells[CHECK] !== "question") for (const heading of QUIZ) result[heading] = "";
  return result;
}

/** @param {Draft} card */
async function preview(card) {
  const body = JSON.stringify({ cells: written(card) });
  const answer = await request("api/deck/card/preview", PREVIEW_MS, { method: "POST", body });
  const isLatest = body === JSON.stringify({ cells: written(card) });
  if (answer.status !== 200 || !isLatest) return;
  Object.assign(card, { screens: answer.body.screens, found: answer.body });
  hub.redraw();
}

/** @param {Draft | null} next */
function show(next) {
  draft = next;
  hub.redraw();
  scrollTo(0, 0);
}

/**
 * @param {Record<string, string>} cells
 * @param {string | null} id
 * @param {Record<string, string>} texts To show in place of those cells.
 */
export function openEditor(cells, id, texts = {}) {
  const shown = { ...cells, ...texts };
  const before = id ? { ...shown } : {};
  const translated = Object.keys(texts).filter((key) => texts[key] !== cells[key]);
  const card = { id, before, translated, cells: shown, screens: [], found: {}, wasRefused: false, isBusy: false };
  show(card);
  preview(card);
}

/**
 * Only what has changed, so that the rest stays as the host's file spells it. But a card has one language, so one
 * that is reworded takes all its texts from the page.
 * @param {Draft} card
 */
function changes(card) {
  const all = Object.entries(written(card));
  const changed = all.filter(([key, text]) => text !== (card.before[key] || "")).map(([key]) => key);
  const isReworded = changed.some((key) => card.translated.includes(key));
  return all.filter(([key]) => changed.includes(key) || (isReworded && card.translated.includes(key)));
}

/**
 * @param {Draft} card
 * @param {string} path
 * @param {string} done
 */
async function finish(card, path, done) {
  const cells = Object.assign({}, ...changes(card).map(([key, text]) => ({ [key]: text })));
  card.isBusy = true;
  hub.redraw();
  const { ok } = await submit(path, { id: card.id, cells });
  Object.assign(card, { isBusy: false, wasRefused: !ok });
  if (!ok) return hub.redraw();
  show(null);
  return toast(done);
}

/** @param {string} pixels */
const screen = (pixels) =>
  svg(
    "svg.oled",
    { viewBox: "-3 -3.5 134 70", role: "img", "aria-label": msg("The card on a station's screen") },
    svg("path", { d: pixels }),
  );

/** @param {Deck} deck */
export function editor(deck) {
  const card = /** @type {Draft} */ (draft);
  /** @type {(key: string) => (text: string) => void} */
  const set = (key) => (text) => {
    card.cells[key] = text;
    clearTimeout(timer);
    timer = setTimeout(() => preview(card), PAUSE_MS);
    hub.redraw();
  };
  /** @param {string} key */
  const cell = (key) => card.cells[key] || "";
  /** @type {Record<string, string>} */
  const labels = {
    room: msg("Room"),
    "family task": msg("Family's task"),
    "killer task": msg("Killer's task"),
    weapon: msg("Weapon"),
    question: msg("Question"),
    answer: msg("The right answer"),
    "wrong answer 1": msg("A wrong answer"),
    "wrong answer 2": msg("Another wrong answer"),
  };
  /** @param {Deck["translations"][0]} column */
  function translation({ key, heading, language }) {
    const label = msg("{field}, in {language}", { field: labels[heading] || heading, language });
    return (cell(heading) || cell(key)) && line(label, cell(key), set(key));
  }
  const save = () => finish(card, "api/deck/card", msg("The card is saved."));
  const remove = () =>
    ask(msg("Delete this card?"), msg("To keep it for another party, switch it off in the list."), {
      label: msg("Delete the card"),
      act: () => finish(card, "api/deck/card/delete", msg("The card is deleted.")),
      tone: "danger",
    });
  const noWeapon = { value: "", label: msg("No weapon") };
  const noCheck = { value: "", label: msg("No check") };
  const [first = "", ...later] = card.screens;
  return h(
    "div.stack",
    { key: `card ${card.id}` },
    h("div.in-sight", {}, screen(first)),
    findings({ warnings: card.found.warnings, errors: card.wasRefused ? card.found.errors : [] }),
    h(
      "div.card.stack",
      {},
      ["family task", "killer task"].map((key) => lines(labels[key], cell(key), set(key), { rows: 2 })),
      h("small", {}, msg("Make the two look alike to someone who is watching.")),
      h(
        "div.even.pair",
        {},
        menu(labels.room, cell("room"), deck.rooms, set("room")),
        menu(labels.weapon, cell("weapon"), [noWeapon, ...deck.weapons], set("weapon")),
      ),
      menu(msg("How the station checks it"), cell(CHECK), [noCheck, ...deck.checks], set(CHECK)),
      cell(CHECK) === "question" && QUIZ.map((key) => line(labels[key], cell(key), set(key))),
      deck.translations.map(translation),
    ),
    later.length > 0 && [h("small", {}, msg("Then the screen shows:")), h("div.even.pair", {}, later.map(screen))],
    button(msg("Save the card"), save, { class: "main tall", disabled: card.isBusy }),
    button(msg("Cancel"), () => show(null), { class: "quiet" }),
    card.id && button(msg("Delete the card"), remove, { class: "risky", disabled: card.isBusy }),
  );
}
