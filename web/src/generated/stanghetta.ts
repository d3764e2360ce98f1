// Made by scripts/generate_types.py from the Python source. Do not edit.

export interface Types {
  options: Options;
  move: PlayLetter;
  view: View;
  hand: Hand;
  event: Played | Scored | Skipped | Slipped;
}
export interface Options {
  difficulty: "easy" | "normal" | "hard";
  on_timeout: "skip" | "end";
  bots: "perfect" | "human";
  knockout: boolean;
}
export interface PlayLetter {
  letter: "I" | "V" | "X" | "L" | "C" | "D" | "M";
  type: "letter";
}
export interface View {
  options: Options;
  number: number;
  scores: number[];
  /**
   * The right letters so far. None on hard, until the game ends.
   */
  typed: string | null;
  /**
   * The whole numeral, on easy alone.
   */
  hint: string | null;
  out: number[];
  turn_length: number | null;
  ending: Ending | null;
}
export interface Ending {
  /**
   * None when the table counted all the way.
   */
  slip: Slipped | null;
  /**
   * The right numeral for the last target.
   */
  numeral: string;
}
/**
 * A wrong letter or, where time ends the round, none at all.
 */
export interface Slipped {
  seat: number;
  letter: ("I" | "V" | "X" | "L" | "C" | "D" | "M") | null;
  type: "slipped";
}
export interface Hand {
  /**
   * What this seat may play now: all seven on its turn, or none.
   */
  letters: ("I" | "V" | "X" | "L" | "C" | "D" | "M")[];
}
export interface Played {
  seat: number;
  letter: "I" | "V" | "X" | "L" | "C" | "D" | "M";
  type: "played";
}
export interface Scored {
  seat: number;
  number: number;
  numeral: string;
  type: "scored";
}
export interface Skipped {
  seat: number;
  why: "time" | "left";
  type: "skipped";
}

export const FACTS = {"id": "stanghetta", "title": "Stanghetta", "fewest": 1, "most": 8};

export const DEFAULTS: Types["options"] = {"difficulty": "normal", "on_timeout": "skip", "bots": "perfect", "knockout": false};
