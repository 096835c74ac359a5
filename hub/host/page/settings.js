// Every option and timing. The hub sends them as the games declare them, so none is named here.

/** @import { Section, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as, plural } from "/shared/messages.js";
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
 * @property {{label: string, value: unknown, estimate: Estimate | null}[]} choices
 */
/**
 * @typedef {object} GameSettings
 * @property {string} key
 * @property {string} title
 * @property {number} players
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

/** @param {GameSettings} game */
function outlook({ estimate, players }) {
  const party = plural("With {count} player, in this house", "With {count} players, in this house", { count: players });
  if (!estimate) return h("p.soft", { key: "outlook" }, msg("There are no figures for this game with these settings."));
  const { minutes, percent, side } = estimate;
  // Translators: under a percentage. A side may be one player or several, so nothing can agree with it.
  const winner = msg("won by {side}", { side });
  return h(
    "section.card.stack.outlook",
    { key: "outlook", role: "status" },
    h("p.eyebrow", {}, party),
    h(
      "div.even.pair",
      {},
      h("p", {}, h("b", {}, msg("{minutes} min", { minutes })), h("small", {}, msg("A usual game"))),
      h("p", {}, h("b", {}, msg("{percent}%", { percent })), h("small", {}, winner)),
    ),
    h("small", {}, msg("From bots' games at the usual timings. People play differently.")),
  );
}

/** @param {Setting} setting */
function choices(setting) {
  const chosen = setting.choices.map(({ label, value }) => ({
    label,
    chosen: value === setting.value,
    act: () => set(setting, value),
  }));
  /** @type {(label: string, estimate: Estimate) => HTMLElement} */
  const line = (label, { minutes, percent, side }) =>
    h(
      "tr",
      {},
      h("th", {}, label),
      h("td", {}, msg("{minutes} min", { minutes })),
      h("td", {}, msg("{percent}% won by {side}", { side, percent })),
    );
  const lines = setting.choices.map(({ label, estimate }) => estimate && line(label, estimate));
  return [segments(setting.title, chosen), lines.some(Boolean) && h("table.odds", {}, lines)];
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
function usual({ choices: offered, default: value, limits }) {
  const choice = offered.find((each) => each.value === value);
  const shown = choice ? choice.label : value === null ? msg_as("a setting", "Auto") : figure(value);
  if (choice || !limits) return msg("Usually: {value}", { value: shown });
  const [least, most] = [limits.least, limits.most].map(figure);
  return msg("{least} to {most}. Usually: {value}", { least, most, value: shown });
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
    setting.effect && h("p.effect", {}, setting.effect),
  );
}

/** @param {State} state */
function draw(state) {
  const { lobby, rooms, files } = state;
  /** @type {{games: GameSettings[]} | null} */
  const found = load("api/settings", [files, lobby.options, lobby.players, rooms.map((room) => room.closed)]);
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
    outlook(game),
    h("h2", {}, msg("Options")),
    h("ul.card.rows", { key: `${game.key} options` }, game.options.map(row)),
    h("h2", {}, msg("Timings, in seconds")),
    h("ul.card.rows", { key: `${game.key} timings` }, game.timings.map(row)),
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
