import { offerAt } from "../board/Spot.tsx";
import type { TurnProps } from "../turn.ts";
import { Draft, Roll } from "./dice.tsx";
import { Placing } from "./Placing.tsx";
import { Buying, Feeding, FreeResources } from "./paying.tsx";

/** What the player has opened, or else what the game is asking of them. */
export function Decision({ turn }: TurnProps) {
  const { view, hand, picked, automatic, table } = turn;
  // What was chosen inside a panel lasts only as long as the seat and its goods do.
  const key = JSON.stringify([picked, table.acting, view.tribes[table.acting ?? -1]?.resources]);
  if (picked === "free") return hand ? <FreeResources key={key} turn={turn} hand={hand} /> : null;
  if (picked) {
    const offer = offerAt(turn, picked);
    if (offer) return <Buying key={key} turn={turn} offer={offer} />;
    return <Placing key={key} turn={turn} place={picked} />;
  }
  if (view.draft) return <Draft key={key} turn={turn} draft={view.draft} />;
  if (automatic) return null;
  if (hand?.tools && view.roll) {
    return <Roll key={key} turn={turn} roll={view.roll} tools={hand.tools} />;
  }
  return hand?.meal ? <Feeding key={key} turn={turn} meal={hand.meal} /> : null;
}
