import { useRef, useState } from "preact/hooks";
import type { Types, View, Write } from "../../generated/score-pad.ts";
import type { Table } from "../../table/table.ts";

const MOST_DIGITS = 9;

export interface Box {
  round: number;
  side: number;
}

interface Held {
  /** Null is the start of the latest round. */
  box: Box | null;
  /** A box that was not chosen, by a tap or by typing in it, is passed over once it is filled. */
  chosen: boolean;
  /** Null until a key is pressed in this box. */
  typed: string | null;
}

export type Pencil = ReturnType<typeof usePencil>;

/** Where this phone is writing, and what it has typed there but not yet sent. */
export function usePencil(table: Table<Types>) {
  // Keys may come faster than the screen is drawn, so each one reads the very latest.
  const held = useRef<Held>({ box: null, chosen: false, typed: null });
  const [, redraw] = useState({});
  const hold = (box: Box | null, typed: string | null, chosen = true) => {
    held.current = { box, chosen, typed };
    redraw({});
  };

  const at = (): Box => {
    const [rounds, { box, chosen }] = [roundsOf(table), held.current];
    const latest = { round: Math.max(0, rounds.length - 2), side: 0 };
    if (!box || box.round >= rounds.length) return firstEmpty(rounds, latest);
    return chosen ? box : firstEmpty(rounds, box);
  };
  const text = () => held.current.typed ?? `${roundsOf(table)[at().round]?.[at().side] ?? ""}`;

  /** Sends what was typed, and goes to that box, or else to the first empty one. */
  const lift = (to: Box | null = null, chosen = true) => {
    const { typed } = held.current;
    if (typed !== null) {
      const points = /\d/.test(typed) ? Number(typed) : null;
      table.record({ type: "write", ...at(), points }, table.match.seats[0]);
    }
    hold(to, null, chosen);
  };

  return {
    rounds: roundsOf(table),
    box: at(),
    typed: held.current.typed,
    lift,
    drop: () => hold(null, null),
    digit(digit: string) {
      const typed = `${held.current.typed ?? ""}${digit}`.replace(/^(-?)0(?=\d)/, "$1");
      if (typed.replace("-", "").length <= MOST_DIGITS) hold(at(), typed);
    },
    negate: () => hold(at(), text().startsWith("-") ? text().slice(1) : `-${text()}`),
    erase: () => hold(at(), text().slice(0, -1)),
    /** With nothing typed, it leaves the box as it is and steps over it. */
    next() {
      const { round, side } = at();
      const wraps = side + 1 === table.view.sides.length;
      const corrected = table.view.rounds[round]?.[side] != null && held.current.typed !== null;
      const following = wraps ? { round: round + 1, side: 0 } : { round, side: side + 1 };
      lift(corrected ? null : following, false);
    },
  };
}

/** The rows, with what has been sent and not yet answered written in. */
function roundsOf({ connection, view }: Table<Types>): View["rounds"] {
  const latest = (connection.room.value?.match?.view ?? view) as View;
  const rounds = latest.rounds.map((row) => [...row]);
  for (const { command } of connection.requests.value) {
    const move = command.type === "move" ? (command.move as Types["move"]) : null;
    if (move?.type === "write") write(rounds, move);
  }
  return rounds;
}

function write(rounds: View["rounds"], { round, side, points }: Write): void {
  const row = rounds[round];
  if (!row) return;
  row[side] = points;
  if (points !== null && round === rounds.length - 1) rounds.push(row.map(() => null));
}

/** In reading order. On a full pad, it stays where it is. */
function firstEmpty(rounds: View["rounds"], from: Box): Box {
  for (let round = from.round; round < rounds.length; round++) {
    const side = rounds[round]?.indexOf(null, round === from.round ? from.side : 0) ?? -1;
    if (side >= 0) return { round, side };
  }
  return from;
}
