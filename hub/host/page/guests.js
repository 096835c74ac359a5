// The guest list: names, who plays, lost cards, and who has gone home.

/** @import { Guest, InputHandler, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as, plural, sentences } from "/shared/messages.js";
import { draftFor, leftTheBox, typed } from "./drafts.js";
import { eveningQuestion, newEvening } from "./evening.js";
import { isLive, send } from "./hub.js";
import { openSection } from "./place.js";
import { ask, button, icon, token } from "./widgets.js";

/**
 * Enter goes on to the next guest, so that a whole party is named in one run.
 * @param {KeyboardEvent & {target: HTMLInputElement}} event
 */
function nextOnEnter({ key, isComposing, target }) {
  if (key !== "Enter" || isComposing) return;
  const boxes = [...document.querySelectorAll("input")];
  const next = boxes[boxes.indexOf(target) + 1];
  if (next) next.focus();
  else target.blur();
}

/**
 * @param {Guest} guest
 * @param {State} state
 */
function standing(guest, state) {
  const live = isLive(state);
  const notes = [
    guest.language !== state.house_language && state.languages[guest.language],
    !guest.has_card && !guest.has_code && (guest.awaits_card ? msg("Yet to tap here") : msg("No card yet")),
    guest.player && guest.player !== guest.name && msg("Playing as {name}", { name: guest.player }),
    state.lobby.benched.includes(guest.number)
      ? msg("Their turn to sit out")
      : live && guest.here && !guest.player && msg("Not in this game"),
    guest.here && guest.away && (live ? msg("Sits out the next game") : msg_as("a guest is", "Sitting out")),
    guest.given_name && guest.name !== guest.given_name && msg("Shown as {name}", { name: guest.name }),
  ];
  return notes.filter(Boolean).join(" · ");
}

/**
 * @param {Guest} guest
 * @param {State} state
 */
function menu({ number, name, player, away, here, has_card, has_code, language }, state) {
  const live = isLive(state);
  const beforePlay = state.match !== null && state.match.stage === "deal";
  const spare = () =>
    ask(
      has_card ? msg("Replace {name}'s card?", { name }) : msg("Give {name} a card?", { name }),
      sentences(
        msg("Take a card that nobody is using. The next one tapped on any station becomes theirs."),
        has_card && msg("They keep their place in the game, and the lost card stops working."),
      ),
      { label: msg("Wait for the card"), tone: "main", act: () => send("await_spare", { guest: number }) },
    );
  const retire = () =>
    ask(
      msg("Stop {name}'s card?", { name }),
      msg("It stops working, whoever has it. They play on with their pictures, so only at phones and tablets."),
      { label: msg("Stop the card"), tone: "danger", act: () => send("retire_card", { guest: number }) },
    );
  const pictures = () =>
    ask(
      msg("Let {name} choose new pictures?", { name }),
      msg("They touch their name on any phone or tablet. Every station says so, and any old pictures stop working."),
      { label: msg("Wait for them"), tone: "main", act: () => send("await_spare", { guest: number }) },
    );
  const chooseLanguage = () =>
    ask(
      msg("{name}'s language", { name }),
      msg("Every station speaks it to them, from their next tap."),
      ...Object.keys(state.languages).map((code) => ({
        label: state.languages[code],
        tone: code === language ? "main" : undefined,
        act: () => send("set_language", { guest: number, language: code }),
      })),
    );
  const gone = () =>
    ask(
      msg("Has {name} gone?", { name }),
      beforePlay
        ? msg("Everyone else gets a new role, and must look again. No role is shown.")
        : msg("They leave this game for good and their role is shown. That may end the game."),
      { label: msg("Mark as gone"), tone: "danger", act: () => send("leave", { player }) },
    );
  const remove = () =>
    ask(msg("Remove {name}?", { name }), msg("Their name is forgotten, and their card is free for someone else."), {
      label: msg("Remove"),
      tone: "danger",
      act: () => send("remove", { guest: number }),
    });
  ask(
    name,
    !live || player ? "" : msg("Guests can be removed once this game is over."),
    {
      label: away ? msg("Join the next game") : msg("Sit out the next game"),
      act: () => send("sit_out", { guest: number, away: !away }),
    },
    here && !player && { label: msg("Gone home"), act: () => send("set_here", { guest: number, here: false }) },
    { label: has_card ? msg("Replace a lost card") : msg("Give a card"), act: spare },
    has_card && has_code && { label: msg("Stop the card"), act: retire },
    state.devices.length > 0 && { label: has_code ? msg("Forgotten pictures") : msg("Give pictures"), act: pictures },
    Object.keys(state.languages).length > 1 && { label: msg("Language"), act: chooseLanguage },
    player !== null && { label: msg("Mark as gone"), tone: "risky", act: gone },
    !live && { label: msg("Remove"), tone: "risky", act: remove },
  );
}

/**
 * @param {Guest} guest
 * @param {State} state
 */
function row(guest, state) {
  const { number } = guest;
  const draft = draftFor(number);
  /** @type {InputHandler} */
  const oninput = ({ target }) => typed(number, target.value);
  const openMenu = () => {
    const latest = draftFor(number); // perhaps typed since this was drawn
    menu({ ...guest, name: (latest && latest.name.trim()) || guest.name }, state);
  };
  const unsent = msg("Not saved yet. It will be once the hub answers.");
  const note = standing(guest, state);
  return h(
    "li.row.guest",
    { key: number, class: guest.away && "away" },
    token(number, state.colours[number]),
    h(
      "div.grow",
      {},
      h("input", {
        "aria-label": msg("Name of guest {number}", { number }),
        value: draft ? draft.name : guest.given_name,
        placeholder: msg("Player {number}", { number }),
        maxlength: state.longest_name,
        dir: "auto",
        autocomplete: "off",
        autocapitalize: "words",
        autocorrect: "off",
        spellcheck: "false",
        enterkeyhint: "next",
        oninput,
        onblur: leftTheBox,
        onkeydown: nextOnEnter,
      }),
      note && h("small", {}, note),
      draft && draft.why && h("small.bad", { role: "status" }, draft.status === "refused" ? draft.why : unsent),
    ),
    h(
      "button.quiet.square",
      { "aria-label": msg("More for {name}", { name: guest.name }), onclick: openMenu },
      icon("more"),
    ),
  );
}

/** @type {(key: string, some: Guest[], state: State) => HTMLElement} */
export const guestRows = (key, some, state) => h("ul.card.rows", { key }, some.map((guest) => row(guest, state)));

/**
 * The Guests tab.
 * @param {State} state
 */
export function guests(state) {
  const { guests: list, players, expected } = state.lobby;
  const here = list.filter((guest) => guest.here);
  const absent = list.filter((guest) => !guest.here);
  const playing = plural("{players} of {count} guest will play", "{players} of {count} guests will play", {
    players,
    count: here.length,
  });
  const mayEndTheEvening = !isLive(state) && here.length > 0 && !state.evening.unseen;
  const awaited = msg("On the guest list, and yet to tap: {names}.", { names: expected.join(", ") });
  return [
    h(
      "div.row",
      {},
      h("h1.grow", {}, msg("Guests")),
      !isLive(state) && here.length > 0 && h("p.soft", {}, playing),
    ),
    h("p.soft", {}, msg("A guest joins by name on a phone or tablet, or by tapping a card. Name card holders here.")),
    eveningQuestion(state),
    here.length > 0 && guestRows("here", here, state),
    expected.length > 0 && h("p.soft", {}, awaited),
    state.files && !isLive(state) && button(msg("Guest list"), () => openSection("guest-list")),
    absent.length > 0 && [h("h2", {}, msg("Not here")), guestRows("absent", absent, state)],
    mayEndTheEvening && button(msg("New evening"), newEvening, { class: "quiet" }),
  ];
}
