// Who has the host's controls: the TV's code, sharing them, and taking them back.

/** @import { Holder, Sharing, State } from "./types" */
import { h } from "/shared/dom.js";
import { msg, msg_as, plural } from "/shared/messages.js";
import { send } from "./hub.js";
import { ask, button, qrCode } from "./widgets.js";

/** @param {State} state */
export const isUnclaimed = ({ controls, tv_trouble }) => controls.on_tv && !tv_trouble && !controls.recovering;

const hideButton = () => button(msg("Hide the code"), () => send("hide_tv_code"));

/**
 * Above every tab, since it may be a guest who has asked.
 * @param {State} state
 */
export function recoveryNotice({ controls }) {
  const title = msg("The TV is offering the host's controls");
  const detail = msg("Someone asked at the hub. Whoever scans its code takes them.");
  return (
    controls.recovering &&
    h(
      "div.notice.warn.row",
      { key: "recovery", role: "alert" },
      h("p.grow", {}, h("b", {}, title), h("small", {}, detail)),
      !controls.helper && hideButton(),
    )
  );
}

/**
 * @param {Holder} holder
 * @param {number} at
 * @param {boolean} mayTakeBack
 */
function holderRow({ id, kind, helper, you }, at, mayTakeBack) {
  const what = kind || msg("Device");
  const name = `${what} ${at + 1}`;
  const how = helper ? msg("Shared with it") : msg("Scanned the TV's code");
  const takeBack = () =>
    ask(msg("Take the controls back from {name}?", { name }), msg("Its page locks at once."), {
      label: msg("Take them back"),
      tone: "danger",
      act: () => send("take_back_controls", { holder: id }),
    });
  return h(
    "li.row",
    { key: id },
    h("p.grow", {}, h("b", {}, name), h("small", {}, you ? msg("This device") : how)),
    mayTakeBack && !you && button(msg_as("button, for the controls", "Take back"), takeBack),
  );
}

/** @param {Sharing} sharing */
const shareCode = (sharing) => [
  h("p.soft", {}, msg("Let your helper scan this. They can do all that you can, except pass the controls on.")),
  qrCode(sharing, msg("QR code for sharing the controls")),
  h(
    "p.soft",
    {},
    plural("It works once, within {count} minute.", "It works once, within {count} minutes.", {
      count: sharing.seconds / 60,
    }),
  ),
  button(msg("Cancel"), () => send("stop_sharing_controls"), { class: "quiet" }),
];

/** @param {State} state */
export function controlsCard(state) {
  const { holders, helper, sharing } = state.controls;
  return h(
    "section.card.stack",
    { key: "controls", class: sharing && "pairing", "aria-label": msg("The host's controls") },
    h("h2", {}, msg("The host's controls")),
    isUnclaimed(state) && [
      h("p.warning", {}, msg("The first to scan the TV's code gets them. Scan it yourself, or hide it.")),
      !helper && hideButton(),
    ],
    holders.length > 0 && h("ul.rows", {}, holders.map((holder, at) => holderRow(holder, at, !helper))),
    sharing && shareCode(sharing),
    !helper && !sharing && button(msg("Share the controls"), () => send("share_controls")),
  );
}
