// A browser station. It knows no game: it reports touches, and draws what the hub sends.

/** @import { Turn } from "./types" */
import { byId, h, update } from "/shared/dom.js";
import { msg, useMessages } from "/shared/messages.js";
import { guardTaps } from "/shared/taps.js";
import { keepTheTurn, listenForFingers } from "./fingers.js";
import { connect, finish, keepConnected, pair, send, sendStatus } from "./line.js";
import { drawPeek, listenForHolds } from "./peek.js";
import { listenForCards } from "./reader.js";
import { restScreen } from "./rest.js";
import * as sheets from "./sheets.js";
import { allowSound, play } from "./sound.js";
import { clearSecrets, hint, secondsLeft, state } from "./state.js";
import { hasRunOut, turnScreen } from "./turn.js";
import { speak } from "./words.js";

const TICK_MS = 100;
const SETTLE_MS = 250; // less than the host's page has, since a guest touches three pictures in a row
const TICKING_SECONDS = 5;
const JOIN_MS = 60000; // before a name that nobody is typing gives way to the resting screen

let shown = "";
let touchedAt = 0;
/** @type {number | null} */
let tickedAt = null;

function screen() {
  const { link, sheet, rest, turn } = state;
  if (link === "unpaired") return sheets.pairing();
  if (link === "elsewhere") return sheets.elsewhere();
  if (turn) return turnScreen(turn); // it rides out a blip
  if (link === "lost") return sheets.lost();
  if (link === "connecting" || !rest) return sheets.connecting();
  if (sheet === "sound") return sheets.soundCheck(rest);
  if (sheet === "awake") return sheets.stayAwake();
  return sheet === "join" && rest.light !== "alarm" ? sheets.joining(rest) : restScreen(rest);
}

function light() {
  const { link, rest, turn } = state;
  if (link !== "up" || !rest) return "off";
  return turn && rest.light !== "alarm" ? turn.light : rest.light;
}

function draw() {
  const reader = state.turn || (state.rest && state.rest.board);
  const isJoiningInAnother = !state.turn && state.sheet === "join" && state.language;
  if (isJoiningInAnother) speak({ language: state.language, gentle: false });
  else if (reader) speak(reader.wording);
  const main = screen();
  const name = state.turn ? state.turn.id : String(main.getAttribute("key"));
  const isNew = name !== shown;
  shown = name;
  const page = byId("page");
  update(page, main, state.hint && h("p.hint", { role: "alert" }, state.hint()));
  page.setAttribute("aria-busy", String(state.waiting));
  byId("light").className = light();
  drawPeek();
  const box = isNew && name === "join" && document.querySelector("input");
  if (box) box.focus();
}

/** @param {Turn} turn */
function runOut({ options, layout }) {
  clearSecrets();
  const wasChoosing = options.length > 0 && layout !== "pictures";
  if (wasChoosing) hint(() => msg("Time ran out. To take longer, keep a finger on the words."));
}

function tick() {
  if (document.hidden) return;
  const left = secondsLeft();
  const isNewSecond = left !== tickedAt;
  tickedAt = left;
  if (isNewSecond && left && left <= TICKING_SECONDS) play("tick");
  const hadTurn = state.turn !== null;
  if (state.turn && hasRunOut(state.turn)) runOut(state.turn);
  keepTheTurn();
  const isAbandoned = state.sheet === "join" && performance.now() - touchedAt > JOIN_MS;
  if (isAbandoned) state.sheet = "";
  if (hadTurn || isNewSecond || isAbandoned) draw();
}

function wakeUp() {
  allowSound(() => {
    sendStatus();
    draw();
  });
}

/** The QR code's address ends in a pairing code, which is kept out of the history. */
function start() {
  const code = location.hash.slice(1);
  history.replaceState(null, "", location.pathname);
  return code ? pair(code) : connect();
}

useMessages(JSON.parse(String(byId("messages").textContent)));
state.redraw = draw;
guardTaps(SETTLE_MS);
listenForFingers();
listenForHolds();
listenForCards((typed) => {
  if (state.waiting) finish();
  if (state.link === "up") send("card", { typed });
});
for (const event of ["touchend", "click", "keydown"]) document.addEventListener(event, wakeUp, true);
for (const event of ["click", "input"]) document.addEventListener(event, () => (touchedAt = performance.now()), true);
window.addEventListener("hashchange", start);
keepConnected();
setInterval(tick, TICK_MS);
start();
