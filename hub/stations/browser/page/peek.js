// The role, which shows only while a finger is held on its control.

/** @import { Control } from "./types" */
import { byId, h, update } from "/shared/dom.js";
import { msg } from "/shared/messages.js";
import { send } from "./line.js";
import { hint, state } from "./state.js";

const ROLE_BUTTON = 0; // as on a Pi station
const HOLD_MS = 250; // a brush of the control must not use up the tap's one look
const SEEN_MS = 700;

let askTimer = 0;
let shown = { id: "", at: 0, reported: false };
let isBig = false; // the control that is held, which the role must then keep clear of

/**
 * A control has lapsed. It may be the next guest by now, so whoever it is must touch their pictures.
 * @param {Control} control
 */
export function askAgain(control) {
  const person = state.turn && state.turn.person;
  if (person) send("name", { guest: person.number, to_look: control === "role" });
}

/** @param {Event} event */
function press(event) {
  const control = event.target instanceof Element && event.target.closest(".role");
  if (!control) return;
  if (event instanceof KeyboardEvent && event.key !== " " && event.key !== "Enter") return;
  event.preventDefault(); // no scrolling, no magnifier, and no mouse event after a touch
  if (state.holding) return;
  if (control.classList.contains("lapsed")) {
    askAgain("role"); // now, since they will keep holding it until something happens
    return;
  }
  send("stay"); // a finger that came in time is in time, even if it must come down again
  isBig = control.closest(".eye") !== null;
  // A touch ends at the element where it began, even one that has left the page.
  for (const end of ["touchend", "touchcancel"]) control.addEventListener(end, release, { once: true });
  state.holding = true;
  askTimer = setTimeout(() => {
    askTimer = 0;
    if (state.holding) send("hold", { button: ROLE_BUTTON, confirms: true });
  }, HOLD_MS);
  state.redraw();
}

function release() {
  if (!state.holding) return;
  state.holding = false;
  state.peek = null;
  clearTimeout(askTimer);
  hint(askTimer ? () => msg("Keep your finger on it to see your role.") : null);
}

/** It also tells the hub once the role has been up for long enough to read, and ends it when its time is up. */
export function drawPeek() {
  const now = performance.now();
  if (state.peek && state.peek.id !== shown.id) shown = { id: state.peek.id, at: now, reported: false };
  if (state.peek && now - shown.at > state.peek.seconds * 1000) state.peek = null;
  const { peek } = state;
  const props = { dir: "auto", class: isBig && "clear" };
  update(byId("peek"), peek && h("div", props, peek.lines.map((line) => h("p", {}, line))));
  if (peek && !shown.reported && now - shown.at >= SEEN_MS && !state.waiting) {
    shown.reported = true;
    send("seen", { scene: peek.id });
  }
}

export function listenForHolds() {
  const page = byId("page");
  for (const start of ["touchstart", "mousedown", "keydown"]) page.addEventListener(start, press, { passive: false });
  for (const end of ["mouseup", "keyup", "blur"]) window.addEventListener(end, release);
  page.addEventListener("contextmenu", (event) => event.target instanceof HTMLInputElement || event.preventDefault());
}
