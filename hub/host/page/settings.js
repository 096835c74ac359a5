// Every option and timing. The hub sends them as the games declare them, so none is named here.

/** @import { Section, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as, plural, sentences } from "/shared/messages.js";
import { forgetTyping, savingBox } from "./fields.js";
import { hub, send } from "./hub.js";
import { load } from "./requests.js";
import { button, segments, toast } from "./widgets.js";

/** @typedef {{minutes: number, percent: number, side: string}} Estimate */
/**
 * @typedef {object} Setting
 * @property {string} key
 * @property {string} title
 * @property {string} effect
 * @property {unknown} value
 * @property {unknown} default
 * @property {{least: number, most: number, whole: boolean} | null} limits
 * @property {{label: string, value: unknown}[]} choices
 * @property {unknown} auto What the game would choose, or null.
 * @property {(Estimate & {value: unknown})[]} figures For some of its values.
 */
/**
 * @typedef {object} GameSettings
 * @property {string} key
 * @property {string} title
 * @property {number} players
 * @property {string | null} objection
 * @property {Estimate | null} estimate
 * @property {Setting[]} options
 * @property {Setting[]} timings
 */

/** The game whose settings are shown, if not the lobby's. */
let browsing = "";

/** @param {unknown} value */
const figure = (value) => Number(value).toLocaleString(document.documentElement.lang, { useGrouping: false });

/** @type {(setting: Setting, value: unknown) => Promise<boolean>} */
const set = ({ key }, value) => send("set_option", { key, value });

/** @type {(setting: Setting, value: unknown) => string} */
function labelOf({ choices: offered }, value) {
  const choice = offered.find((each) => each.value === value);
  return choice ? choice.label : value === null ? msg_as("a setting", "Auto") : figure(value);
}

/**
 * It stays in view while the host edits.
 * @param {GameSettings} game
 */
function outlook({ estimate, objection }) {
  const props = { key: "outlook", role: "status" };
  if (!estimate) {
    const why = objection || msg("There are no figures for this game with these settings.");
    return h("p.card.outlook", { ...props, class: objection ? "warning" : "soft" }, why);
  }
  const { minutes, percent, side } = estimate;
  // Translators: under a percentage. A side may be one player or several, so nothing can agree with it.
  const winner = msg("won by {side}", { side });
  return h(
    "section.card.even.pair.outlook",
    props,
    h("p", {}, h("b", {}, msg("{minutes} min", { minutes })), h("small", {}, msg("A usual game"))),
    h("p", {}, h("b", {}, msg("{percent}%", { percent })), h("small", {}, winner)),
  );
}

/** @param {GameSettings} game */
function smallPrint({ players: count }) {
  const party = plural("With {count} player, in this house.", "With {count} players, in this house.", { count });
  const source = msg("The figures are from bots' games, and count every talk in full. People play differently.");
  const rest = msg("A setting with none beside it hardly moves them, or was not measured.");
  return h("small", {}, sentences(party, source, rest));
}

/** @param {Setting} setting */
function choices(setting) {
  /** @param {Setting["choices"][0]} choice */
  const each = ({ label, value }) => ({ label, chosen: value === setting.value, act: () => set(setting, value) });
  return segments(setting.title, setting.choices.map(each));
}

/**
 * The length and the odds at some of its values. The odds are left out where it doesn't move them.
 * @param {Setting} setting
 */
function figures(setting) {
  const movesTheOdds = setting.figures.some(({ percent }) => percent !== setting.figures[0].percent);
  const inEffect = setting.value === null ? setting.auto : setting.value;
  /** @param {Setting["figures"][0]} figures */
  const line = ({ value, minutes, percent, side }) =>
    h(
      "tr",
      { "aria-current": value === inEffect },
      h("th", {}, labelOf(setting, value)),
      h("td", {}, msg("{minutes} min", { minutes })),
      movesTheOdds && h("td", {}, msg("{percent}% won by {side}", { side, percent })),
    );
  return h("table.odds", {}, setting.figures.map(line));
}

/** @param {Setting} setting */
function numberBox(setting) {
  /** @param {string} text */
  const save = async (text) => {
    const number = Number(text.replace(",", "."));
    if (Number.isFinite(number)) return set(setting, text.trim() ? number : null);
    toast(msg("Type a number, with no unit."), "bad");
    return false;
  };
  return savingBox(`setting ${setting.key}`, setting.value === null ? "" : figure(setting.value), save, {
    "aria-label": setting.title,
    inputmode: "decimal",
    placeholder: msg_as("a setting", "Auto"),
  });
}

/** @param {Setting} setting */
function usual(setting) {
  const { choices: offered, limits, auto } = setting;
  const value = labelOf(setting, setting.default);
  if (auto !== null) return msg("Auto is now: {value}", { value: labelOf(setting, auto) });
  if (offered.length || !limits) return msg("Usually: {value}", { value });
  const [least, most] = [limits.least, limits.most].map(figure);
  return msg("{least} to {most}. Usually: {value}", { least, most, value });
}

/** @param {Setting} setting */
function row(setting) {
  const isNumber = !setting.choices.some(({ value }) => value === setting.value);
  const putBack = () => {
    forgetTyping(`setting ${setting.key}`);
    set(setting, null);
  };
  return h(
    "li.stack.setting",
    { key: setting.key },
    h(
      "div.row",
      {},
      h("div.grow", {}, h("b", {}, setting.title), h("small", {}, usual(setting))),
      isNumber && setting.value !== setting.default && button(msg("Reset"), putBack, { class: "quiet reset" }),
      isNumber && numberBox(setting),
    ),
    setting.choices.length > 0 && choices(setting),
    setting.figures.length > 0 && figures(setting),
    setting.effect && h("p.effect", {}, setting.effect),
  );
}

/** @param {State} state */
function draw(state) {
  const { lobby, rooms, devices, files } = state;
  const stations = [rooms.map((room) => [room.closed, room.online]), devices.map((device) => device.online)];
  /** @type {{games: GameSettings[]} | null} */
  const found = load("api/settings", [files, lobby.options, lobby.players, stations]);
  const game = found && found.games.find(({ key }) => key === (browsing || lobby.game));
  if (!found || !game) return null;
  /** @param {GameSettings} each */
  const tab = ({ key, title }) => ({
    label: title,
    chosen: key === game.key,
    act: () => {
      browsing = key === lobby.game ? "" : key;
      hub.redraw();
    },
  });
  return [
    h("div.games", {}, segments(msg("Game"), found.games.map(tab))),
    smallPrint(game),
    h("h2", {}, msg("Options")),
    h("ul.card.rows", { key: `${game.key} options` }, game.options.map(row)),
    h("h2", {}, msg("Timings, in seconds")),
    h("ul.card.rows", { key: `${game.key} timings` }, game.timings.map(row)),
    outlook(game),
  ];
}

/** @type {Section} */
export const settingsSection = {
  key: "settings",
  icon: "M12 6a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15m0 4v4l2.5 1.5M9.5 3h5",
  title: () => msg("Settings"),
  summary: () => msg("Every option and timing"),
  betweenGames: true,
  draw,
};
