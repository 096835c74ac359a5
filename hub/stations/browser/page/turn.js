// One guest's screen. Nothing's size, place or colour depends on its words, since they may depend on a role.

/** @import { Block, Control, Option, Turn } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as } from "/shared/messages.js";
import { finish, send } from "./line.js";
import { askAgain } from "./peek.js";
import { picture } from "./pictures.js";
import { secondsLeft, secondsShown, state } from "./state.js";
import { bar, button, icon, label, token } from "./widgets.js";

const HELD_BUTTON = { menu: 1, alarm: 2 }; // as on a Pi station
const MANY_OPTIONS = 12;

/** @param {Turn} turn */
export const hasRunOut = (turn) => secondsShown() >= turn.seconds && !state.holding && !state.waiting;

/** @param {Block} block */
const block = ({ heading, text }) =>
  heading
    ? h("div.panel", {}, h("h2.eyebrow", {}, heading), h("p", { dir: "auto" }, text))
    : h("p", { dir: "auto" }, text);

/**
 * @param {Option} option
 * @param {number} choice
 */
function option({ label: text, picture: name, person }, choice) {
  const act = () => send("touch", { choice });
  if (name) return button(".option", act, { "aria-label": text }, picture(name));
  return button(".option", act, { class: person && "person" }, person && token(person), label(text));
}

/**
 * @param {Control} name
 * @param {Turn} turn
 */
function control(name, turn) {
  const isHeld = name === "role" && state.holding;
  const isOver = !isHeld && (turn.spent.includes(name) || secondsShown() > turn.control_seconds);
  const labels = { role: msg("Hold: my role"), alarm: msg_as("button", "Alarm"), menu: msg("Menu") };
  const act = () => {
    if (isOver) askAgain(name);
    else if (name !== "role") send("hold", { button: HELD_BUTTON[name] });
  };
  const props = { key: name, class: isOver ? "lapsed" : isHeld && "held" };
  return button(`.control.${name}`, act, props, icon(name), label(labels[name]));
}

/** @param {Turn} turn */
function steps({ step, steps: count }) {
  const dots = Array.from({ length: count }, (_, at) => h("i", { class: at < step && "reached" }));
  return h("span.steps", { role: "img", "aria-label": msg("Picture {step} of {count}", { step, count }) }, dots);
}

/** @param {Turn} turn */
export function turnScreen(turn) {
  const { person, layout, options } = turn;
  const left = secondsLeft();
  const isSigningIn = layout === "pictures";
  const big = turn.controls.find((name) => name === "role" && layout === "eye");
  const small = turn.controls.filter((name) => name !== big);
  const leave = isSigningIn ? msg("Cancel") : msg("I'm finished");
  return h(
    `main.turn.${layout}`,
    { key: "turn", "data-scene": turn.id, class: turn.light === "red" && "refused" },
    h(
      "header",
      {},
      h("b.who", {}, person && [person.number > 0 && token(person), label(person.name)]),
      isSigningIn && steps(turn),
      left !== null && h("b.left", { role: "timer" }, left),
      button(".finish", finish, {}, icon(isSigningIn ? "out" : "done"), label(leave)),
      bar(".lease", 1 - Math.floor(secondsShown()) / Math.max(turn.seconds, 1)),
      person && !isSigningIn && !big && h("p.stay", {}, msg("Keep a finger on the words while you read.")),
    ),
    h(
      "section.text",
      { role: "status", onclick: () => send("stay") }, // for a slow reader
      turn.warning && h("p.warning", { dir: "auto" }, turn.warning),
      turn.blocks.map(block),
    ),
    options.length > 0 &&
      h("section.options", { key: turn.id, class: options.length > MANY_OPTIONS && "many" }, options.map(option)),
    big && h("section.options", { key: big }, control(big, turn)),
    small.length > 0 && h("nav", {}, small.map((name) => control(name, turn))),
  );
}
