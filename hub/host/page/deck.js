// The deck: browse and search it, switch a card off, and get or replace the whole.

/** @import { Option } from "./labelled.js" */
/** @import { Section, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as, plural } from "/shared/messages.js";
import { CHECK, OFF, editor, isEditing, openEditor } from "./card_editor.js";
import { deckUpload } from "./deck_upload.js";
import { line, menu } from "./labelled.js";
import { hub, isLive } from "./hub.js";
import { download, load, submit } from "./requests.js";
import { ask, button } from "./widgets.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {Record<string, string>} cells By heading, without the empty ones.
 * @property {Record<string, string>} texts Those that guests read, in this page's language where they have it.
 */
/**
 * @typedef {object} Deck
 * @property {boolean} is_built_in
 * @property {Card[]} cards
 * @property {(Option & {played: boolean})[]} rooms
 * @property {Option[]} weapons
 * @property {string[]} own_weapons
 * @property {number} longest_weapon
 * @property {Option[]} checks
 * @property {{key: string, heading: string, language: string}[]} translations
 */

const PAGE = 20;
const PLAYED = "played";
const EVERY = "every";
const SWITCHED_OFF = "off";

const browsing = { words: "", filter: PLAYED, shown: PAGE };
/** @type {Map<string, boolean>} Whether each card that the host has switched is on, until the deck says so too. */
const switched = new Map();
/** @type {WeakMap<Card, string>} */
const searchTexts = new WeakMap();
/** @type {Promise<unknown>} Switches go one at a time, so that the last tap on a card counts. */
let switching = Promise.resolve();

/** @param {Partial<typeof browsing>} change */
function browse(change) {
  Object.assign(browsing, { shown: PAGE }, change);
  hub.redraw();
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

/** @param {Card} card */
function searchText(card) {
  if (!searchTexts.has(card)) searchTexts.set(card, plain(Object.values({ ...card.cells, ...card.texts }).join(" ")));
  return String(searchTexts.get(card));
}

/** @param {Deck} deck */
function found({ cards, rooms }) {
  const played = new Set(rooms.filter((room) => room.played).map((room) => room.value));
  const { filter } = browsing;
  const words = plain(browsing.words).split(/\s+/);
  /** @param {Card} card */
  function passes({ cells }) {
    if (filter === PLAYED) return played.has(cells.room);
    if (filter === SWITCHED_OFF) return OFF in cells;
    return filter === EVERY || filter === `room ${cells.room}`;
  }
  return cards.filter((card) => passes(card) && words.every((word) => searchText(card).includes(word))).reverse();
}

/** @param {Card} card */
function isOn({ id, cells }) {
  const isSavedOn = !(OFF in cells);
  if (switched.get(id) === isSavedOn) switched.delete(id);
  return switched.has(id) ? !isSavedOn : isSavedOn;
}

/**
 * @param {Card} card
 * @param {boolean} on
 */
function switchCard({ id }, on) {
  switched.set(id, on);
  hub.redraw();
  switching = switching.then(async () => {
    const { ok } = await submit("api/deck/card", { id, cells: { [OFF]: on ? "" : "yes" } });
    if (!ok) switched.delete(id);
    hub.redraw();
  });
}

/** @type {(options: Option[], value: string) => string | undefined} */
const labelOf = (options, value) => (options.find((each) => each.value === value) || { label: value }).label;

/**
 * @param {Card} card
 * @param {Deck} deck
 */
function row(card, deck) {
  const { cells, texts } = card;
  const on = isOn(card);
  const name = texts["family task"] || texts.question;
  // A deck with columns for other languages shows each in its own box.
  const edit = () => openEditor(cells, card.id, deck.translations.length ? {} : texts);
  const tags = [labelOf(deck.weapons, cells.weapon), labelOf(deck.checks, cells[CHECK])];
  return h(
    "li.row.task",
    { key: card.id, class: !on && "off" },
    h(
      "button.grow.entry",
      { onclick: edit },
      h("small.row", {}, h("b", {}, labelOf(deck.rooms, cells.room)), tags.map((tag) => tag && h("span", {}, tag))),
      texts["family task"] && h("p.family", { dir: "auto" }, texts["family task"]),
      texts["killer task"] && h("p.killer", { dir: "auto" }, texts["killer task"]),
      texts.question && h("p.riddle", { dir: "auto" }, texts.question),
    ),
    h("button.switch", {
      role: "switch",
      "aria-checked": on,
      "aria-label": msg("Deal “{task}”", { task: name }),
      onclick: () => switchCard(card, !on),
    }),
  );
}

/** @param {Deck} deck */
function wholeDeck(deck) {
  const goBack = () =>
    ask(msg("Go back to the built-in deck?"), msg("Your own cards and changes go. To keep them, download them."), {
      label: msg("Use the built-in deck"),
      act: () => submit("api/deck/built-in", {}),
      tone: "danger",
    });
  ask(
    msg("The whole deck"),
    msg("Download it, change it in a spreadsheet, and upload it again."),
    { label: msg("Download for Excel"), act: () => download("api/deck.xlsx", "deck.xlsx") },
    { label: msg("Download as CSV"), act: () => download("api/deck.csv", "deck.csv") },
    { label: msg("Paste or upload a deck"), act: () => deckUpload.open() },
    !deck.is_built_in && { label: msg("Use the built-in deck"), act: goBack, tone: "risky" },
  );
}

/** @param {Deck} deck */
function filters({ cards, rooms }) {
  const inTheDeck = new Set(cards.map(({ cells }) => cells.room));
  return [
    { value: PLAYED, label: msg("This house") },
    { value: SWITCHED_OFF, label: msg("Switched off") },
    { value: EVERY, label: msg("Every card") },
    ...rooms.filter(({ value }) => inTheDeck.has(value)).map(({ value, label }) => ({ value: `room ${value}`, label })),
  ];
}

/**
 * @param {Deck} deck
 * @param {State} state
 */
function list(deck, state) {
  const cards = found(deck);
  const room = browsing.filter.startsWith("room ") ? browsing.filter.slice("room ".length) : "any";
  const more = () => browse({ shown: browsing.shown + 2 * PAGE });
  return h(
    "div.stack",
    { key: "list" },
    h(
      "div.even.pair",
      {},
      button(msg("Write a card"), () => openEditor({ room }, null), { class: "main" }),
      button(msg("The whole deck"), () => wholeDeck(deck)),
    ),
    state.rooms.some((each) => each.bare) &&
      h("p.warning", {}, msg("A station with no screen goes by printed cards. Print them again after any change.")),
    h(
      "div.card.even.pair",
      {},
      line(msg_as("cards", "Search"), browsing.words, (words) => browse({ words }), { type: "search" }),
      menu(msg_as("cards", "Show"), browsing.filter, filters(deck), (filter) => browse({ filter })),
    ),
    h(
      "div.row.key",
      {},
      h("b.grow", { role: "status" }, plural("{count} card", "{count} cards", { count: cards.length })),
      h("small.family", {}, msg("Family's task")),
      h("small.killer", {}, msg("Killer's task")),
    ),
    cards.length > 0 && h("ul.card.rows", {}, cards.slice(0, browsing.shown).map((card) => row(card, deck))),
    cards.length > browsing.shown && button(msg("Show more"), more),
  );
}

/**
 * Null until it has come.
 * @param {State} state
 * @returns {Deck | null}
 */
export const deckOf = (state) => load("api/deck", state.files);

/** @param {State} state */
function draw(state) {
  if (isLive(state)) return null; // the host plays too, and this has the questions' answers
  if (deckUpload.isOpen()) return deckUpload.draw();
  const deck = deckOf(state);
  return deck && (isEditing() ? editor(deck) : list(deck, state));
}

/** @type {Section} */
export const deckSection = {
  key: "deck",
  icon: "M8 3h12v15H8zM4 7v14h12",
  title: () => msg("Tasks"),
  summary: () => msg("Browse the deck, and write cards of your own"),
  betweenGames: true,
  draw,
};
