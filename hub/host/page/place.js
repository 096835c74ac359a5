// Which tab or set-up section is open. The browser's Back button leaves a section; the address keeps the token.

import { hub } from "./hub.js";

/** `from` is where the latest section was opened from. */
export const place = { key: "now", from: "" };

/** @param {string} key */
function show(key) {
  const focused = document.activeElement;
  if (focused instanceof HTMLElement) focused.blur(); // saves a name that is being typed
  place.key = key;
  hub.redraw();
  scrollTo(0, 0);
}

/**
 * Opens a tab.
 * @param {string} key
 */
export function openTab(key) {
  history.replaceState({ key }, "");
  show(key);
}

/**
 * Opens a set-up section.
 * @param {string} key
 */
export function openSection(key) {
  place.from = place.key;
  history.replaceState({ key: place.from }, "");
  history.pushState({ key }, "");
  show(key);
}

addEventListener("popstate", ({ state }) => state && show(state.key));
