// The steps from a new hub to its first game. Each is made of the parts of the tab or section that does that job.

/** @import { Child } from "/shared/dom.js" */
/** @import { GameChoice, Room, Section, State } from "./types" */
import { h } from "/shared/dom.js";
import { listed, msg, msg_as, plural, sentences } from "/shared/messages.js";
import { controlsCard, isUnclaimed } from "./controls.js";
import { devicesIn, pairingCard } from "./devices.js";
import { gameChoices, option } from "./game.js";
import { guestRows } from "./guests.js";
import { ailing, health, house } from "./house.js";
import { isLive, send } from "./hub.js";
import { languageOffer } from "./languages.js";
import { caution, offer, outlook, practise, start, stop } from "./now.js";
import { openSection, openTab, place } from "./place.js";
import { players } from "./players.js";
import { roomList } from "./room_list.js";
import { button, icon, segments } from "./widgets.js";

/**
 * @typedef {object} Step
 * @property {() => string} name
 * @property {() => string} title
 * @property {(state: State) => Child} draw
 * @property {(state: State) => string} missing What is still to do, if anything.
 * @property {(state: State) => boolean} [isDone] Where that takes more than having nothing missing.
 */

const KEY = "guide";
let at = 0;
let hasPractised = false;

/** @param {State} state */
const isPractising = ({ match }) => match !== null && match.is_practice;

/** @param {State} state */
const hasBegun = ({ rooms, lobby }) => rooms.some((room) => !room.vacant) || lobby.guests.length > 0;

/** @param {State} state */
const chosenGame = ({ games, lobby }) => /** @type {GameChoice} */ (games.find(({ key }) => key === lobby.game));

/** It comes first, since a restore replaces the rooms. */
const backupOffer = () =>
  h(
    "div.row",
    { key: "backup" },
    h("small.grow", {}, msg("Did you set up a party on another hub?")),
    button(msg("Restore a backup"), () => openSection("backup")),
  );

/** @param {State} state */
function chooseRooms(state) {
  const gentle = state.settings.find(({ key }) => key === "gentle");
  const forChildren = gentle && { ...gentle, title: msg("Gentle words, for children") };
  return h(
    "fieldset",
    { disabled: isLive(state) },
    languageOffer(state),
    !state.lobby.guests.length && backupOffer(),
    h("p.soft", {}, msg("Choose rooms that are far apart. Everyone meets in the one with the star, by the TV.")),
    h("p.soft", {}, msg("Allow a room for every three guests, so that someone can be caught alone.")),
    forChildren && h("ul.card.rows", {}, option(forChildren, false)),
    roomList(state),
  );
}

/** @param {State} state */
function placeStations(state) {
  /** @param {Room} room */
  const card = (room) =>
    h(
      "section.card.stack.room",
      { key: room.name, "aria-label": room.title, class: health(room).kind },
      h(
        "div.row",
        {},
        h("span.lamp", {}, icon(health(room).kind)),
        h("div.grow", {}, h("h2", {}, room.title), h("p.health", {}, health(room).words)),
        room.name === state.gathering_room && h("p.tag", {}, icon("star"), msg("Gathering Room")),
      ),
      devicesIn(room, state),
    );
  const frugal = state.games.filter((game) => !game.needs_every_room).map((game) => game.title);
  const enough = msg("For {games}, one in the Gathering Room is enough.", { games: listed(frugal) });
  return [
    pairingCard(state),
    h("p.soft", {}, msg("Any phone or tablet can be a station. A Pi shows up here once it is switched on.")),
    house(state),
    state.rooms.map(card),
    frugal.length > 0 && h("p.soft", {}, enough),
  ];
}

/** @param {State} state */
function letGuestsJoin(state) {
  const { guests, expected } = state.lobby;
  const here = guests.filter((guest) => guest.here);
  return [
    isUnclaimed(state) && controlsCard(state), // or a guest who scans the TV would get them
    h("p.soft", {}, msg("At a phone or tablet, each guest touches I'm new, and chooses three secret pictures.")),
    h("p.soft", {}, msg("With a card, they just tap it. Name them here.")),
    caution(state.lobby),
    here.length > 0 && h("h2", {}, plural("{count} guest is here", "{count} guests are here", { count: here.length })),
    here.length > 0 && guestRows("here", here, state),
    expected.length > 0 &&
      h("p.soft", {}, msg("On the guest list, and yet to tap: {names}.", { names: expected.join(", ") })),
    !isLive(state) && button(msg("Guest list"), () => openSection("guest-list")),
  ];
}

/** @param {State} state */
function practiseOnce(state) {
  const { match, lobby } = state;
  if (match && match.is_practice) {
    const moment = h("section.card.stack.pairing", {}, h("h2", {}, match.headline), h("p.soft", {}, match.detail));
    return [moment, players(state), stop(state)];
  }
  const lessons = chosenGame(state).has_room_cards
    ? [
        msg("Each guest taps, sees a pretend role and does a task."),
        msg("They mime a kill on a chair."),
        msg("Someone sounds the alarm, and everyone answers it."),
      ]
    : [msg("Each guest taps, and sees a pretend role."), msg("They choose someone in secret, and vote in secret.")];
  /** @param {GameChoice} game */
  const tab = ({ key, title }) => ({
    label: title,
    chosen: key === lobby.game,
    act: () => send("choose_game", { game: key }),
  });
  const queues = msg("A crowd at one or two stations takes longer. More phones make it quicker.");
  const label = hasPractised ? msg("Practise again") : msg("Start the practice round");
  const props = { class: !hasPractised && "main", disabled: !lobby.can_practise || isLive(state) };
  return [
    h("p.soft", {}, msg("It takes about two minutes, and nothing counts. The stations and the TV do the teaching.")),
    h("div.games", {}, segments(msg("Game"), state.games.map(tab), isLive(state))),
    h("ol.card.steps", {}, lessons.map((lesson) => h("li", {}, lesson))),
    h("div.actions", {}, button(label, () => practise(state), props)),
    h("p.soft", {}, lobby.can_practise ? queues : msg("Let some guests join first.")),
  ];
}

/** @param {State} state */
function play(state) {
  const { lobby } = state;
  /** @type {(step: Step, index: number) => Child} */
  const todo = (step, index) =>
    step.missing(state) &&
    h(
      "li",
      { key: index },
      h("button.row.entry", { onclick: () => go(index) }, h("span.grow", {}, step.missing(state)), icon("forward")),
    );
  const todos = STEPS.map(todo).filter(Boolean);
  const props = { class: "main", disabled: Boolean(lobby.objection) || isLive(state) };
  return [
    isPractising(state) && stop(state),
    gameChoices(state),
    todos.length > 0 && h("section.card.todo", {}, h("h2.eyebrow", {}, msg("Still to do")), h("ul.rows", {}, todos)),
    !lobby.objection && h("p.soft", {}, outlook(lobby)),
    h("div.actions", {}, button(msg("Start {game}", { game: lobby.title }), () => start(state), props), offer(lobby)),
  ];
}

/**
 * For the chosen game. A room's own `needed` won't do, since a practice round needs only one station.
 * @param {State} state
 */
function roomsWithNoStation(state) {
  const { needs_every_room } = chosenGame(state);
  /** @param {Room} room */
  const lacksOne = (room) => health(room).kind === "vacant" && (needs_every_room || room.name === state.gathering_room);
  const rooms = [...state.rooms.filter(lacksOne), ...ailing(state)].map((room) => room.title);
  return rooms.length ? msg("No working station in: {rooms}.", { rooms: listed(rooms) }) : "";
}

/**
 * A small party is told which games would suit it.
 * @param {State} state
 */
function whoIsMissing({ games, lobby: { game, players: count, objection } }) {
  if (!count) return msg("Nobody has joined yet.");
  const suitable = games.filter(({ fewest, most }) => fewest <= count && count <= most);
  const isTooFew = objection && suitable.length > 0 && !suitable.some(({ key }) => key === game);
  const others = isTooFew && msg("That is enough for {games}.", { games: listed(suitable.map(({ title }) => title)) });
  return sentences(objection, others);
}

/** @type {Step[]} */
const STEPS = [
  {
    name: () => msg("Rooms"),
    title: () => msg("Choose the rooms"),
    draw: chooseRooms,
    missing: ({ lobby }) => lobby.caution,
    isDone: (state) => at > 0 || hasBegun(state),
  },
  {
    name: () => msg("Stations"),
    title: () => msg("Put a station in each"),
    draw: placeStations,
    missing: roomsWithNoStation,
  },
  {
    name: () => msg("Guests"),
    title: () => msg("Let the guests join"),
    draw: letGuestsJoin,
    missing: whoIsMissing,
  },
  {
    name: () => msg_as("a step", "Practice"),
    title: () => msg("Practise together"),
    draw: practiseOnce,
    missing: () => "",
    isDone: () => hasPractised,
  },
  {
    name: () => msg_as("a step", "Play"),
    title: () => msg("Choose a game, and play"),
    draw: play,
    missing: () => "",
    isDone: () => false,
  },
];
const LAST = STEPS.length - 1;

/** @type {(step: Step, state: State) => boolean} */
const isDone = (step, state) => !step.missing(state) && (!step.isDone || step.isDone(state));

/** @param {number} index */
function go(index) {
  at = index;
  openTab(KEY);
}

/** @param {State} state */
function trail(state) {
  /** @type {(step: Step, index: number) => HTMLElement} */
  const stone = (step, index) =>
    h(
      "button",
      { key: index, class: isDone(step, state) && "done", "aria-current": index === at, onclick: () => go(index) },
      h("span", { "aria-hidden": true }, isDone(step, state) ? icon("ready") : index + 1),
      step.name(),
    );
  return h("div.trail", { role: "group", "aria-label": msg("Steps") }, STEPS.map(stone));
}

async function skip() {
  if (await send("skip_guide")) openTab("now");
}

/** @param {State} state */
function draw(state) {
  const step = STEPS[at];
  const missing = step.missing(state);
  const onward = isDone(step, state) || at === 0 ? "main" : "";
  return [
    h(
      "div.row",
      {},
      h("p.eyebrow.grow", {}, guideSection.title()),
      state.lobby.first_run && button(msg("Skip this guide"), skip, { class: "quiet skip" }),
    ),
    trail(state),
    h("h1", {}, step.title()),
    h("div.step", { key: at }, step.draw(state)),
    at < LAST &&
      h(
        "div.row.onward",
        { key: "onward" },
        h("p.grow.warning", { role: "status" }, missing),
        button(msg("Next"), () => go(at + 1), { class: onward }),
      ),
  ];
}

/**
 * A new hub's page opens on the first step that is not done. A deal takes the host on to the game.
 * @param {State | null} before
 * @param {State} state
 */
export function followGuide(before, state) {
  const isPlaying = isLive(state) && !isPractising(state);
  if (!before) at = STEPS.findIndex((step) => !isDone(step, state));
  if (isPractising(state)) {
    if (!before) at = LAST - 1;
    hasPractised = true;
  }
  if (!before && state.files && state.lobby.first_run && place.key === "now") place.key = KEY;
  else if (before && isPlaying && before.occasion !== state.occasion && place.key === KEY) openTab("now");
}

/**
 * For the Now tab, until the guide has been skipped or a game dealt.
 * @param {State} state
 */
export const backToTheGuide = (state) =>
  state.files && state.lobby.first_run && !isLive(state) && button(msg("Back to Getting started"), () => go(at));

/** @type {Section} */
export const guideSection = {
  key: KEY,
  icon: "M5 21V4m0 1c5-3 9 3 14 0v9c-5 3-9-3-14 0",
  title: () => msg("Getting started"),
  summary: () => msg("Five steps to your first game"),
  unframed: true,
  draw,
};
