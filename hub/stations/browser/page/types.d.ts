// What the hub sends, as hub/stations/browser/protocol.py shapes it. Only the type checker reads this.

export interface Wording {
  language: string;
  gentle: boolean;
}

export interface Person {
  number: number;
  name: string;
  colour: string;
}

export interface Tile {
  person: Person;
  can_tap: boolean;
  mark: "" | "waiting" | "missing" | "done" | "out";
  note: string;
  bad: boolean;
  lit: boolean;
}

export interface Board {
  wording: Wording;
  game: string;
  stage: string;
  headline: string;
  detail: string;
  notice: string;
  tiles: Tile[];
  progress: { room: string; done: number; cards: number; closed: boolean }[];
  can_join: boolean;
  expected: string[];
  clock_seconds: number;
  second: { language: string; headline: string; detail: string } | null;
  languages: Record<string, string>;
}

export interface Rest {
  id: string;
  room: string;
  second_room: string;
  light: string;
  sound: string;
  countdown: number | null;
  board: Board;
}

export interface Block {
  heading: string;
  text: string;
}

export interface Option {
  label: string;
  picture: string;
  person: Person | null;
}

export type Control = "role" | "alarm" | "menu";

export interface Turn {
  id: string;
  wording: Wording;
  layout: "buttons" | "list" | "pictures" | "eye";
  person: Person | null;
  warning: string;
  blocks: Block[];
  options: Option[];
  step: number;
  steps: number;
  light: string;
  sound: string;
  seconds: number;
  controls: Control[];
  spent: Control[];
  control_seconds: number;
}

export interface Peek {
  id: string;
  lines: string[];
  seconds: number;
}

export interface Show {
  kind: "show";
  rest: Rest;
  answers: { boot: string; seq: number } | null;
  turn: Turn | null;
  peek: Peek | null;
  keep: boolean;
}

export type Reason = "unpaired" | "elsewhere" | "refused";

export type FromHub =
  | Show
  | { kind: "beat" }
  | { kind: "words"; messages: import("/shared/messages.js").Messages }
  | { kind: "goodbye"; reason: Reason; text: string };
