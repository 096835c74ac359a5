// What GET /api/state gives, as hub/host/state.py shapes it. Only the type checker reads this.

export interface Guest {
  number: number;
  name: string;
  given_name: string;
  has_card: boolean;
  has_code: boolean;
  awaits_card: boolean;
  language: string;
  away: boolean;
  player: string | null;
  here: boolean;
}

export interface Lobby {
  game: string;
  title: string;
  options: Record<string, unknown>;
  players: number;
  objection: string | null;
  remark: string;
  suggestion: { reason: string; label: string; key: string; value: unknown } | null;
  how_to_play: string[];
  guests: Guest[];
  expected: string[];
  tags: number;
  volume: number;
  benched: number[]; // who has no seat in the game under way, or else in the next one
  heats: string;
  can_practise: boolean;
  caution: string;
  first_run: boolean;
}

export interface Room {
  name: string; // for commands
  title: string; // to show
  station: string;
  closed: boolean;
  online: boolean;
  faults: string[];
  seen: boolean;
  walked: boolean;
  bare: boolean;
  needed: boolean;
  vacant: boolean;
  has_a_phone: boolean;
  own_lost: boolean;
}

export interface Seat {
  name: string;
  number: number;
  mark: "" | "waiting" | "missing" | "done" | "out";
  note: string;
  bad: boolean;
}

export interface PanelRow {
  seat: Seat;
  note: string;
  buttons: { label: string; chosen: boolean; command: { do: string } }[];
}

export interface Panel {
  title: string;
  detail: string;
  rows: PanelRow[];
}

export interface Match {
  game: string;
  title: string;
  live: boolean;
  is_practice: boolean;
  stage: string;
  headline: string;
  detail: string;
  needed: number;
  played: number;
  left: number | null;
  missing: string[];
  seats: Seat[];
  calls: { name: string; room: string }[];
  spotlight: string[];
  spotlight_title: string;
  panel: Panel | null;
}

export interface WaitEnded {
  ending: "done" | "pictures" | "lapsed" | "stopped" | "undone";
  text: string;
  guest: number | null; // null for a set of tags
}

export interface Standing {
  number: number;
  name: string;
  place: number;
  total: number;
  gained: number;
}

export interface Evening {
  number: number;
  unseen: number;
  seems_new: boolean;
  games: number;
  standings: Standing[];
  headline: string;
  has_ended: boolean;
}

export interface GameChoice {
  key: string;
  title: string;
  fewest: number;
  most: number;
  needs_every_room: boolean;
  has_room_cards: boolean;
}

export interface Setting {
  key: string;
  title: string;
  value: unknown;
  choices: { label: string; value: unknown }[];
}

export interface Device {
  station: string;
  room: string;
  kind: string;
  number: number; // among its room's
  online: boolean;
  muted: boolean;
  moved_from: string; // the hub's old address, where a lost device is still looking
}

export interface Pairing {
  room: string;
  url: string;
  address: string;
  code: string;
  seconds: number;
  squares: string; // the QR code, as an SVG path
  size: number;
}

export interface Holder {
  id: string;
  kind: string;
  helper: boolean;
  you: boolean;
}

export interface Sharing {
  url: string;
  seconds: number;
  squares: string;
  size: number;
}

export interface Problem {
  file: string;
  line: number | null;
  cause: string;
}

export interface Findings {
  errors: Problem[];
  warnings: Problem[];
  more: number;
}

/** A page under Set up. */
export interface Section {
  key: string;
  icon: string; // an SVG path, in a box of 24 by 24
  title(): string;
  summary(state: State): string; // a line for the menu
  betweenGames?: boolean; // its controls are off during a game
  unframed?: boolean; // it draws its own heading
  draw(state: State): import("/shared/dom.js").Child;
}

export interface State {
  files: { version: string; clashes: number; problems: number } | null;
  controls: { on_tv: boolean; recovering: boolean; helper: boolean; holders: Holder[]; sharing: Sharing | null };
  devices: Device[];
  pairing: Pairing | null;
  lobby: Lobby;
  colours: Record<number, string>;
  longest_name: number;
  fewest_open_rooms: number;
  games: GameChoice[];
  settings: Setting[];
  rooms: Room[];
  plan: number[][]; // each room's left, top, width and height, as shares of the floor
  gathering_room: string;
  match: Match | null;
  paused: boolean;
  trouble: string;
  tv_trouble: string;
  no_broker: string; // what Pi stations would need, if the hub runs without its broker
  spare_for: string | null;
  tag_wanted: string | null;
  spare_seconds: number;
  wait_ended: WaitEnded | null;
  evening: Evening;
  occasion: string;
  house_language: string;
  second_language: string;
  languages: Record<string, string>;
  wording: { language: string; gentle: boolean };
}

export type InputHandler = (event: { target: HTMLInputElement }) => void;
