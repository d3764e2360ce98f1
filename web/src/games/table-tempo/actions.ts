import { useRef } from "preact/hooks";
import type { Hand, Types } from "../../generated/table-tempo.ts";
import type { Table } from "../../table/table.ts";

/** On a shared screen the next player's turn is under the same finger, so a bounce must not count. */
const DOUBLE_TAP = 350;

type MoveType = Hand["moves"][number];

export type Actions = ReturnType<typeof useActions>;

/** What this screen can do. It speaks as the active seat if it holds that, or else as its first. */
export function useActions(table: Table<Types>) {
  const { paused, seats } = table.match;
  const seat = table.acting ?? seats[0];
  const hand = table.hand(seat);
  // The tap on Start counts too, since Eliminate appears in its place.
  const lastTap = useRef(performance.now());
  const once = (act: () => unknown) => () => {
    if (performance.now() - lastTap.current < DOUBLE_TAP) return;
    lastTap.current = performance.now();
    act();
  };
  const play = (move: Types["move"]) => table.play(move, seat);
  const record = (move: Types["move"]) => table.record(move, seat);

  return {
    seat,
    play,
    record,
    /** Whether this screen may send the move now, and whether it may name that player. */
    can: (type: MoveType, player?: number) =>
      Boolean((paused ? hand?.moves_in_pause : hand?.moves)?.includes(type)) &&
      (player === undefined || Boolean(table.view.players[player]?.moves.includes(type))),
    pass: once(() => play({ type: "pass" })),
    sitOut: (player: number) => once(() => play({ type: "sit_out", player })),
    eliminate: (player: number) => once(() => play({ type: "eliminate", player })),
    /** The card resumes and then passes, so the two count as one kind of tap. */
    resumeByCard: once(() => table.send({ type: "resume" })),
    pauseOrResume: () => table.send({ type: paused ? "resume" : "pause" }),
    undo: () => table.send({ type: "undo" }),
  };
}
