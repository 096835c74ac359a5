// The resting screen: the room, the public notice and the clock, and a name for each guest to touch.

/** @import { Board, Rest, Tile } from "./types" */
import { h, svg } from "/shared/dom.js";
import { msg, plural } from "/shared/messages.js";
import { send } from "./line.js";
import { canSound } from "./sound.js";
import { open, secondsLeft } from "./state.js";
import { bar, button, hasIcon, house, icon, label, token } from "./widgets.js";

const HURRY_SECONDS = 5;
const RING = 2 * Math.PI * 46;
const LONG_HEADLINE = 34; // characters
const MANY_NAMES = 12;

/**
 * @param {number} left
 * @param {number} whole
 */
function clock(left, whole) {
  const digits = left < 100 ? left : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const spoken = plural("{count} second left", "{count} seconds left", { count: left });
  const arc = `${(RING * Math.min(1, left / Math.max(whole, 1))).toFixed(1)} ${RING}`;
  return svg(
    "svg.clock",
    { viewBox: "0 0 100 100", role: "timer", "aria-label": spoken, class: left <= HURRY_SECONDS && "hurry" },
    svg("circle.track", { cx: 50, cy: 50, r: 46 }),
    svg("circle.arc", { cx: 50, cy: 50, r: 46, "stroke-dasharray": arc, transform: "rotate(-90 50 50)" }),
    svg(left < 100 ? "text" : "text.minutes", { x: 50, y: left < 100 ? 66 : 61 }, digits),
  );
}

/** @param {Tile["mark"]} mark */
function markInWords(mark) {
  if (mark === "done") return msg("has answered");
  return mark === "out" ? msg("out of the game") : msg("awaited");
}

/** @param {Tile} tile */
function nameTile({ person, can_tap, mark, note, bad, lit }) {
  const classes = [mark, bad && "bad", lit && "lit"].filter(Boolean).join(" ");
  const parts = [
    token(person),
    h("span.words", {}, label(person.name), note && h("small", { dir: "auto" }, note)),
    mark && h("span.mark", { role: "img", "aria-label": markInWords(mark) }, icon(mark)),
  ];
  const props = { key: person.number, class: classes, "data-guest": person.number };
  if (!can_tap) return h("div.tile", props, parts);
  return button(".tile", () => send("name", { guest: person.number }), props, parts);
}

/** @param {Board} board */
function names({ tiles, can_join, languages, wording }) {
  const prompt = tiles.some((tile) => tile.can_tap) ? msg("Touch your name") : "";
  const others = Object.keys(languages).filter((code) => code !== wording.language);
  const spoken = others.map((code) => languages[code]).join(" · ");
  const words = h("span.words", {}, label(msg("I'm new")), spoken && h("small", { "aria-hidden": true }, spoken));
  const join = button(".tile.join", () => open("join"), { key: "join" }, icon("plus"), words);
  return h(
    "section.names",
    { "aria-label": prompt || msg("Guests"), class: tiles.length > MANY_NAMES && "many" },
    prompt && h("h2.eyebrow", {}, prompt),
    h("div.tiles", {}, can_join && join, tiles.map(nameTile)),
  );
}

/** @param {Board["progress"][0]} progress */
const roomProgress = ({ room, done, cards, closed }) =>
  h(
    "li",
    { key: room, class: closed && "closed" },
    label(room),
    h("b", {}, `${done}/${cards}`),
    bar("", done / Math.max(cards, 1)),
  );

/** @param {NonNullable<Board["second"]>} second */
const secondLanguage = ({ language, headline, detail }) =>
  h("p.second", { lang: language, dir: "auto" }, h("b", {}, headline), detail && h("span.soft", {}, detail));

/** @param {Rest} rest */
export function restScreen({ id, room, second_room, board }) {
  const left = secondsLeft();
  const title = h("span.words", {}, label(room), second_room && h("small", { dir: "auto" }, second_room));
  const emblem = hasIcon(board.stage) ? h("div.emblem", {}, icon(board.stage)) : house();
  return h(
    "main.rest",
    { key: "rest", "data-scene": id, "data-stage": board.stage },
    h(
      "header",
      {},
      h("b.room", {}, icon("home"), title),
      canSound() ? h("span.eyebrow", {}, board.game) : h("span.muted", {}, icon("sound"), msg("Touch for sound")),
    ),
    h(
      "section.moment",
      {},
      left === null ? emblem : clock(left, board.clock_seconds),
      h(
        "div.words",
        { role: "status" },
        h("h1", { dir: "auto", class: board.headline.length > LONG_HEADLINE && "long" }, board.headline),
        board.detail && h("p.soft", { dir: "auto" }, board.detail),
        board.second && secondLanguage(board.second),
        board.notice && h("p.warning", { dir: "auto" }, board.notice),
      ),
    ),
    names(board),
    board.progress.length > 0 && h("ul.progress", {}, board.progress.map(roomProgress)),
  );
}
