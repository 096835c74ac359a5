// All that the page knows. Only the device's credential is ever stored; a turn and a peek live here alone.

/** @import { Peek, Rest, Turn } from "./types" */

/** @typedef {"connecting" | "up" | "lost" | "unpaired" | "elsewhere"} Link */
/** @typedef {"" | "sound" | "awake" | "join"} Sheet One of the page's own screens, over the resting one. */

export const state = {
  link: /** @type {Link} */ ("connecting"),
  sheet: /** @type {Sheet} */ (""),
  language: "", // that a newcomer has chosen, while they join
  refusal: "", // why the hub would not pair
  rest: /** @type {Rest | null} */ (null),
  restAt: 0, // this and the other times are by `performance.now`
  turn: /** @type {Turn | null} */ (null),
  turnAt: 0,
  peek: /** @type {Peek | null} */ (null),
  holding: false, // a finger is on the role's control
  waiting: false, // for an answer
  hint: /** @type {(() => string) | null} */ (null), // passing advice, worded as it is drawn
  redraw() {},
};

const HINT_MS = 5000;
let hintTimer = 0;

/** @param {(() => string) | null} words */
export function hint(words) {
  clearTimeout(hintTimer);
  state.hint = words;
  if (words) hintTimer = setTimeout(() => hint(null), HINT_MS);
  state.redraw();
}

/** @param {Sheet} sheet */
export function open(sheet) {
  state.sheet = sheet;
  state.language = "";
  state.redraw();
}

export function clearSecrets() {
  state.turn = state.peek = null;
  state.holding = false;
}

export const secondsShown = () => (performance.now() - state.turnAt) / 1000;

/** Whole seconds on the public clock, or null if there is none. */
export function secondsLeft() {
  const { rest, restAt, link } = state;
  if (!rest || rest.countdown === null || link !== "up") return null;
  return Math.max(0, Math.ceil(rest.countdown - (performance.now() - restAt) / 1000));
}
