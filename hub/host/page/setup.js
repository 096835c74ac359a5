// The Set up tab, which lists the sections, and the frame around each of them.

/** @import { Section, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as } from "/shared/messages.js";
import { guideSection } from "./guide.js";
import { isLive } from "./hub.js";
import { openSection, openTab, place } from "./place.js";
import { SECTIONS } from "./sections.js";
import { drawing, icon } from "./widgets.js";

/** @param {State} state */
export const sectionsOf = (state) => (state.files ? SECTIONS : []);

/** @param {State} state */
export function setup(state) {
  /** @param {Section} section */
  const entry = (section) =>
    h(
      "li",
      { key: section.key },
      h(
        "button.row.entry",
        { onclick: () => openSection(section.key) },
        h("span.lamp", {}, drawing(section.icon)),
        h("span.grow", {}, h("b", {}, section.title()), h("small", {}, section.summary(state))),
        icon("forward"),
      ),
    );
  return [h("h1", {}, msg_as("tab", "Set up")), h("ul.card.rows", {}, sectionsOf(state).map(entry))];
}

/** A host whom the guide sent here goes on with it. */
function wayBack() {
  const isGuided = place.from === guideSection.key;
  const [key, title] = isGuided ? [guideSection.key, guideSection.title()] : ["setup", msg_as("tab", "Set up")];
  return h("button.row.quiet.back", { onclick: () => openTab(key) }, icon("back"), title);
}

/**
 * @param {Section} section
 * @param {State} state
 */
export function framed(section, state) {
  if (section.unframed) return section.draw(state);
  const locked = Boolean(section.betweenGames) && isLive(state);
  return [
    wayBack(),
    h("h1", {}, section.title()),
    locked && h("p.warning", {}, msg("A game is under way. These can change once it is over.")),
    h("fieldset", { disabled: locked }, section.draw(state)),
  ];
}
