import { useEffect, useRef, useState } from "preact/hooks";
import type { Hand, Types, View } from "../../generated/stone-age.ts";
import type { Table } from "../../table/table.ts";
import { attempt } from "../../ui/toasts.tsx";
import type { Move, Place } from "./names.ts";

/** How long a move with one outcome waits, so that the eye can follow. Dice are given longer. */
const BEAT = 350;
const DICE_BEAT = 900;

/** What the player has opened: a place, or the card that gives any two resources. */
export type Picked = Place | "free";

/** The table, and how far whoever holds the screen has got with their move. */
export interface Turn {
  table: Table<Types>;
  view: View;
  /** The choices of the seat that can move from this screen now, if one can. */
  hand: Hand | undefined;
  /** The screen is about to make the move by itself. */
  automatic: boolean;
  picked: Picked | undefined;
  pick: (what: Picked | null) => void;
  play: (move: Move) => void;
  advice: Move | undefined;
  askAdvice: () => void;
  /** The decision has been put aside, for a look at the cards and buildings beneath it. */
  peeking: boolean;
  peek: (on: boolean) => void;
}

export type TurnProps = { turn: Turn };

export function useTurn(table: Table<Types>): Turn {
  const { view, match, acting } = table;
  const hand = match.paused ? undefined : table.hand();
  const automatic = useOnlyMove(table, hand);

  // Chat and the others' feeding leave a hand as it is, and with it what was opened or advised.
  const choices = JSON.stringify([view.round, acting, hand]);
  const [opened, setOpened] = useState<{ what: Picked | null; choices: string }>();
  const [advised, setAdvised] = useState<{ move: Move; choices: string }>();
  const [peekedAt, setPeekedAt] = useState<string>();
  const lastOffer = hand?.offers.length === 1 && !hand.resolvable.length && !automatic;
  const byItself = lastOffer ? hand.offers[0]?.place : undefined;

  return {
    table,
    view,
    hand,
    automatic,
    picked: opened?.choices === choices ? (opened.what ?? undefined) : byItself,
    pick: (what) => setOpened({ what, choices }),
    async play(move) {
      if (await table.play(move)) setOpened(undefined);
    },
    advice: advised?.choices === choices ? advised.move : undefined,
    peeking: peekedAt === choices,
    peek: (on) => setPeekedAt(on ? choices : undefined),
    askAdvice: () =>
      attempt(
        table.connection.send({ type: "hint", seat: acting }).then((reply) => {
          setPeekedAt(undefined);
          if (reply.type === "advice") setAdvised({ move: reply.move as Move, choices });
        }),
      ),
  };
}

/** Makes a move that has only one outcome, unless the player has just taken it back. */
function useOnlyMove(table: Table<Types>, hand: Hand | undefined): boolean {
  const { connection, room, match, acting: seat } = table;
  const [refusedAt, setRefusedAt] = useState<number>();
  const move = match.can_redo || refusedAt === room.seq ? null : hand?.only_move;
  const latest = useRef(table);
  latest.current = table;
  useEffect(() => {
    if (!move) return;
    const { seq } = room;
    const send = () => {
      if (latest.current.pending) return;
      // Another tab, or a bot standing in, may get there first. That is no news to the player.
      connection.send({ type: "move", move, seat, seq }).catch(() => setRefusedAt(seq));
    };
    const timer = setTimeout(send, move.type === "collect" ? DICE_BEAT : BEAT);
    return () => clearTimeout(timer);
  }, [room.seq, !move, !table.pending]);
  return Boolean(move);
}
