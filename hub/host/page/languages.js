// The house's language, and a second one beside it. A guest's own is in their menu, on the Guests tab.

/** @import { Findings, Section, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as } from "/shared/messages.js";
import { findings } from "./findings.js";
import { hub } from "./hub.js";
import { submit } from "./requests.js";
import { segments } from "./widgets.js";

/** @type {Partial<Findings>} What the last change left untranslated. */
let found = {};

/**
 * @param {string} language
 * @param {string} second_language
 */
async function save(language, second_language) {
  const { ok, body } = await submit("api/languages", { language, second_language });
  found = ok ? body : {};
  hub.redraw();
}

/**
 * @param {string} title
 * @param {string} detail
 * @param {Parameters<typeof segments>[1]} choices
 */
const card = (title, detail, choices) =>
  h("section.card.stack", { key: title }, h("h2", {}, title), h("p.soft", {}, detail), segments(title, choices));

/** @param {State} state */
const houseLanguage = ({ languages, house_language: first, second_language: second }) =>
  card(
    msg("The house's language"),
    msg("For the TV and its voice, the resting screens, and each guest who has none of their own."),
    Object.entries(languages).map(([code, label]) => ({
      label,
      chosen: code === first,
      act: () => save(code, second),
    })),
  );

/**
 * A new house is in English, so a host who reads another language is asked.
 * @param {State} state
 */
export const languageOffer = (state) =>
  (state.wording.language !== "en" || state.house_language !== "en") && houseLanguage(state);

/** @param {State} state */
function draw(state) {
  const { languages, house_language: first, second_language: second } = state;
  const codes = Object.keys(languages);
  return [
    houseLanguage(state),
    card(
      msg("A second language"),
      msg("The TV and the resting screens show it beside the first."),
      ["", ...codes.filter((code) => code !== first)].map((code) => ({
        label: code ? languages[code] : msg_as("no second language", "None"),
        chosen: code === second,
        act: () => save(first, code),
      })),
    ),
    findings(found),
    h("p.soft", {}, msg("Guests choose their own as they join, or you can on the Guests tab.")),
    h("p.soft", {}, msg("This page follows the language of your browser.")),
  ];
}

/** @type {Section} */
export const languagesSection = {
  key: "languages",
  icon: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  title: () => msg("Languages"),
  summary: ({ languages, house_language, second_language }) =>
    [languages[house_language], languages[second_language]].filter(Boolean).join(" · "),
  betweenGames: true,
  draw,
};
