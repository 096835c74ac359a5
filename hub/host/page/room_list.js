// The rooms of the house: adding, naming, ordering and removing them.

/** @import { InputHandler, Room, Section, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as, plural, sentences } from "/shared/messages.js";
import { savingBox } from "./fields.js";
import { house } from "./house.js";
import { hub, send } from "./hub.js";
import { childrensAdvice, knownPlaces } from "./known_places.js";
import { load } from "./requests.js";
import { arrows, ask, button, icon } from "./widgets.js";

/**
 * @typedef {object} Rooms
 * @property {number} fewest
 * @property {number} most
 * @property {number} longest_name
 * @property {boolean} has_any_cards
 * @property {{kind: string, title: string}[]} kinds
 * @property {{name: string, kind: string, cards: number, warnings: string[]}[]} rooms
 */

let newName = "";

/**
 * Sends a command for a room by its latest name: the tap that asked for it may have just saved a new one.
 * @param {string} command
 * @param {Room} room
 * @param {object} fields
 */
function change(command, room, fields = {}) {
  const latest = hub.state && hub.state.rooms.find(({ station }) => station === room.station);
  return send(command, { room: (latest || room).name, ...fields });
}

/**
 * @param {string} title
 * @param {Rooms} found
 * @param {(kind: string) => unknown} choose
 */
function askForCards(title, found, choose) {
  ask(
    msg("Which cards does {room} play?", { room: title }),
    found.has_any_cards ? msg("It also plays the cards that suit any room.") : "",
    ...found.kinds.map(({ kind, title: label }) => ({ label, act: () => choose(kind) })),
    found.has_any_cards && { label: msg("Only those for any room"), act: () => choose("any") },
  );
}

/**
 * @param {Room} room
 * @param {State} state
 * @param {Rooms} found
 */
function menu(room, state, found) {
  const { title } = room;
  const others = state.rooms.filter((other) => other !== room);
  const isGathering = room.name === state.gathering_room;
  const cards = () => askForCards(title, found, (kind) => change("set_room_cards", room, { kind }));
  const swap = () =>
    ask(
      msg("Where does the Pi from {room} go?", { room: title }),
      msg("If that room has one too, they change places. Nothing needs flashing again, and phones stay as they are."),
      ...others.map(({ name, title: label }) => ({ label, act: () => change("swap_stations", room, { other: name }) })),
    );
  const next = others.find((other) => !other.bare);
  const remove = () =>
    ask(
      msg("Remove {room}?", { room: title }),
      sentences(
        isGathering && Boolean(next) && msg("Everyone will gather in {room}.", { room: next ? next.title : "" }),
        !room.vacant && msg("Its phones stop being stations. To keep using its Pi, move that to another room first."),
      ),
      { label: msg("Remove"), tone: "danger", act: () => change("remove_room", room) },
    );
  const canGo = state.rooms.length > found.fewest;
  ask(
    title,
    canGo ? "" : msg("A house needs {fewest} rooms. To remove this one, add another first.", { fewest: found.fewest }),
    !isGathering && !room.bare && { label: msg("Gather here"), act: () => change("set_gathering_room", room) },
    { label: msg("Choose its cards"), act: cards },
    { label: msg("Move its Pi to another room"), act: swap },
    canGo && { label: msg("Remove"), tone: "risky", act: remove },
  );
}

/**
 * @param {Room} room
 * @param {Rooms} found
 */
function notes(room, found) {
  const known = found.rooms.find(({ name }) => name === room.name);
  if (!known) return h("small", {}, "…");
  const kind = found.kinds.find((each) => each.kind === known.kind);
  const count = known.cards;
  const cards = kind
    ? plural("{count} card: {kind}", "{count} cards: {kind}", { count, kind: kind.title })
    : plural("{count} card for any room", "{count} cards for any room", { count });
  return [h("small", {}, cards), known.warnings.map((warning) => h("small.warning", {}, warning))];
}

/**
 * @param {Room} room
 * @param {State} state
 * @param {Rooms} found
 */
function row(room, state, found) {
  const at = state.rooms.indexOf(room);
  const box = savingBox(`room ${room.station}`, room.title, (name) => change("rename_room", room, { name }), {
    "aria-label": msg("Name of {room}", { room: room.title }),
    maxlength: found.longest_name,
    dir: "auto",
  });
  const more = { "aria-label": msg("More for {name}", { name: room.title }), onclick: () => menu(room, state, found) };
  return h(
    "li.listed",
    { key: room.station },
    h(
      "div.row",
      {},
      h("div.grow", {}, box),
      arrows(room.title, at, state.rooms.length, (to) => change("move_room", room, { to })),
      h("button.quiet.square", more, icon("more")),
    ),
    h(
      "div.notes",
      {},
      room.name === state.gathering_room && h("p.tag", {}, icon("star"), msg("Gathering Room")),
      notes(room, found),
    ),
  );
}

/**
 * @param {State} state
 * @param {Rooms} found
 */
function adder(state, found) {
  if (state.rooms.length >= found.most) {
    return h("p.soft", {}, msg("A house has {most} rooms at most.", { most: found.most }));
  }
  /** @param {string} kind */
  const addAs = async (kind) => {
    if (await send("add_room", { room: newName, kind })) newName = "";
    hub.redraw();
  };
  const add = () => (found.has_any_cards || !newName.trim() ? addAs("") : askForCards(newName, found, addAs));
  /** @type {InputHandler} */
  const oninput = ({ target }) => {
    newName = target.value;
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key, isComposing }) => key === "Enter" && !isComposing && add();
  const label = msg("A new room");
  const box = { value: newName, placeholder: label, "aria-label": label, maxlength: found.longest_name, dir: "auto" };
  return h(
    "section.card.row.adder",
    { key: "add" },
    h("input.field", { ...box, autocomplete: "off", autocapitalize: "words", enterkeyhint: "go", oninput, onkeydown }),
    button(msg_as("button, for a room", "Add"), add, { class: "main" }),
  );
}

/** @param {State} state */
export function roomList(state) {
  /** @type {Rooms | null} */
  const found = load("api/rooms", state.files);
  if (!found) return null;
  return [
    childrensAdvice(state),
    h("p.soft", {}, msg("Touch a name to change it. Its stations and its cards stay with it.")),
    h("ul.card.rows", {}, state.rooms.map((room) => row(room, state, found))),
    adder(state, found),
    state.rooms.length < found.most && knownPlaces(state),
  ];
}

/** @type {Section} */
export const roomListSection = {
  key: "house",
  icon: "M3 4h18v16H3zm8 0v6m0 4v6m0-8h4m3 0h3",
  title: () => msg("Your house"),
  summary: ({ rooms }) =>
    plural("{count} room. Add, rename or remove one.", "{count} rooms. Add, rename or remove one.", {
      count: rooms.length,
    }),
  betweenGames: true,
  draw: (state) => [house(state), roomList(state)],
};
