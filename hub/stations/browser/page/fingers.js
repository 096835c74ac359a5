// Fingers that stay down: one that rests on the words, and one that is slow to leave a control.

import { send } from "./line.js";
import { secondsShown, state } from "./state.js";

const STAY_SECONDS = 1; // well within the time that the controls last
const LONG_PRESS_MS = 300; // Android takes 400 ms or more for a long press
const SLIP_PX = 24; // a finger that moves further is scrolling

let isResting = false; // a finger is on the words

/** A browser can't feel a card. It takes a finger on the words or the role as proof that its guest is still there. */
export function keepTheTurn() {
  const isThere = isResting || state.holding;
  if (state.turn && isThere && secondsShown() >= STAY_SECONDS) send("stay");
}

/**
 * Browsers make no click of a long press, which is how many children touch, or of a touch while another finger is down.
 * @param {TouchEvent} start
 */
function clickWhereTheBrowserWont(start) {
  const control = start.target instanceof Element && start.target.closest("button");
  if (!control || start.defaultPrevented) return;
  const isOtherHand = isResting;
  const beganAt = start.timeStamp;
  const { clientX, clientY } = start.changedTouches[0];
  /** @param {TouchEvent} end */
  const lifted = (end) => {
    control.ontouchend = control.ontouchcancel = null;
    const finger = end.changedTouches[0];
    const hasSlipped = Math.hypot(finger.clientX - clientX, finger.clientY - clientY) > SLIP_PX;
    const isLong = end.timeStamp - beganAt >= LONG_PRESS_MS;
    if (end.type === "touchcancel" || hasSlipped || !(isLong || isOtherHand)) return;
    if (end.cancelable) end.preventDefault(); // in case this browser would click after all
    // With a `detail`, the touch guard goes by when the finger came down.
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
  };
  control.ontouchend = control.ontouchcancel = lifted;
}

export function listenForFingers() {
  /** @param {Event} event */
  const rest = ({ target }) => {
    if (!(target instanceof Element && target.closest(".text, .stay"))) return;
    isResting = true;
    // A touch ends at the element where it began, even one that has left the page.
    for (const end of ["touchend", "touchcancel"]) target.addEventListener(end, lift, { once: true });
  };
  const lift = () => (isResting = false);
  for (const start of ["touchstart", "mousedown"]) document.addEventListener(start, rest, { passive: true });
  document.addEventListener("touchstart", clickWhereTheBrowserWont, { passive: true });
  for (const end of ["mouseup", "blur"]) window.addEventListener(end, lift);
}
