// What web/encoding.py sends. The classes of the same names in screens/ say what each field means.

export type Box = [x: number, y: number, width: number, height: number];
export type Align = "left" | "centre" | "right";
export type Motion = "still" | "glide" | "drift" | "flash" | "rise" | "spread";

interface Placed {
  key: string;
  box: Box;
  motion: Motion;
}
export interface Piece extends Placed {
  kind: "Piece";
  picture: number;
  opacity: number;
  delay: number;
  promised: boolean;
}
export interface Label extends Placed {
  kind: "Label";
  text: string;
  size: number;
  colour: string;
  align: Align;
  bold: boolean;
  serif: boolean;
}
export type Item = Piece | Label;
export interface Spot {
  key: string;
  box: Box;
  name: string;
}
export interface Scene {
  kind: "Scene";
  key: string;
  name: string;
  width: number;
  height: number;
  /** An item that has not changed is only its key. */
  items: (Item | string)[];
  /** Null for each that has not changed, or for all. */
  spots: (Spot | null)[] | null;
  description: string;
  cursor: string;
  live: boolean;
  tall: number;
}

export interface Text {
  kind: "Text";
  text: string;
  style: string;
  align: Align;
  lines: number;
  icon: string;
}
export interface Button {
  kind: "Button";
  key: string;
  label: string;
  enabled: boolean;
  primary: boolean;
  note: string;
  face: "plain" | "flat" | "tool" | "icon" | "entry";
  icon: string;
  swatch: string;
  /** The icon's colour on the swatch. */
  ink: string;
  detail: string;
  current: boolean;
  on: boolean | null;
  name: string;
}
export interface Actions {
  kind: "Actions";
  buttons: Button[];
  columns: number;
  align: Align;
}
export interface Choice {
  kind: "Choice";
  key: string;
  label: string;
  options: string[];
  chosen: number;
  tabs: boolean;
}
export interface Field {
  kind: "Field";
  key: string;
  label: string;
  text: string;
  placeholder: string;
}
export interface Table {
  kind: "Table";
  key: string;
  label: string;
  headings: string[];
  aligns: Align[];
  rows: string[][];
  chosen: number;
  marked: number[];
}
export interface Group {
  kind: "Group";
  blocks: Block[];
  across: boolean;
  shares: number[];
  card: boolean;
  centred: boolean;
  grows: boolean;
  widest: number;
  tall: number;
  snug: boolean;
  banner: string;
  banner_tall: number;
}
export type Block = Text | Button | Actions | Choice | Field | Table | Scene | Group;

export interface Requester {
  number: number;
  title: string;
  body: Group;
  focus: string;
  widest: number;
  aside: boolean;
  sheet: boolean;
}
export interface Display {
  number: number;
  title: string;
  page: Group;
  foot: Group | null;
  focus: string;
  requester: Requester | null;
  palette: Record<string, string>;
  language: string;
  pointer: string;
  animate: boolean;
  sound: "music" | "effects" | "silence";
  wake_in: number | null;
  link: string | null;
  keys: string[];
}
export interface Call {
  kind: "Call";
  number: number;
  url: string;
  token: string;
  body: string;
  stream: boolean;
}
export type Request =
  | Call
  | { kind: "HangUp"; number: number }
  | { kind: "Effect"; name: string | null; vibration: number[] | null }
  | { kind: "Announce" | "Copy"; text: string }
  | { kind: "Focus"; key: string }
  | { kind: "Pick"; title: string; save_as: string }
  | { kind: "FileDone"; path: string }
  | { kind: "Think"; number: number; job: string | null; chore: boolean }
  | { kind: "Paste" | "FullScreen" };

/** The answer to an input. Each picture is sent once. */
export interface Update {
  display: Display;
  pictures: Record<number, string>;
  requests?: Request[];
  result?: unknown;
}

export interface Pointer {
  scene: string;
  x: number;
  y: number;
  pixel: number;
}

/** A display that scripts/site/recordings.py has recorded. Its number is below zero. */
export interface Frame {
  display: Display;
  requests: Request[];
  /** The name of the screen's class. */
  screen: string;
  /** The frame to which each gesture leads. A bare "tap" is one on any other spot. */
  on: Record<string, string>;
  /** The frame from which it differs only in looks. */
  like?: string;
  /** What is shown during a drag from that spot. */
  carry?: { spot: string; frame: string };
  /** In such a frame: the items that follow the pointer, and where that was. */
  follow?: { keys: string[]; from: [number, number] };
}
export interface Recorded {
  frames: Record<string, Frame>;
  pictures: Record<number, string>;
  /** A link leads to the frame that its `play` names, unless it has a key of `unguided`. */
  linked: { play: string[]; unguided: string[] };
  loading: string;
}

/** Gives the mid-end an input, by its name in bridge.py, and resolves to its result. */
export type Send = (name: string, ...values: unknown[]) => Promise<unknown>;
export type Python = import("pyodide").PyodideInterface;

declare global {
  interface Window {
    /** From first.js: the one that it has begun, until python.js takes it over. */
    download?: Promise<Response>;
    /** From first.js: shows one of `failures` in screens/home/loading.py, in place of the game. */
    fail(cause: string, detail?: unknown): void;
  }
  interface Navigator {
    /** On iOS: it was opened from the Home Screen. */
    standalone?: boolean;
  }
}
