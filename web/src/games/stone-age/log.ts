import type { Types } from "../../generated/stone-age.ts";
import type { Table } from "../../table/table.ts";
import { count, listed } from "../../ui/words.ts";
import { bagText, bottomText, type Move, rewardText, sum, thePlace } from "./names.ts";

export const ENDINGS = {
  buildings: "A stack of buildings has run out.",
  cards: "The cards have run out.",
};

export function describe(event: Types["event"], table: Table<Types>): string | null {
  if (event.type === "round_began") return `Round ${event.round} begins.`;
  if (event.type === "harvested") return null;
  if (event.type === "ended") return `${ENDINGS[event.cause]} The game is over.`;
  const who = table.isYou(event.seat) ? "You" : table.name(event.seat);
  switch (event.type) {
    case "placed":
      return `${who} sent ${count(event.workers, "worker")} to ${thePlace(event.place)}.`;
    case "rolled":
      return `${who} rolled ${listed(event.dice.map(String))} for ${event.good ?? "everyone"}.`;
    case "gathered": {
      const tools = event.bonus ? `, adding ${event.bonus} with tools` : "";
      return `${who} gathered ${event.amount || "no"} ${event.good}${tools}.`;
    }
    case "gained":
      return `${who} gained ${event.amount ? rewardText(event.reward, event.amount) : "nothing"}.`;
    case "bought_card":
      return `${who} bought a card (${bottomText(event.card)}) for ${bagText(event.paid)}.`;
    case "drew_card":
      return `${who} drew a secret card.`;
    case "built":
      return `${who} built for ${event.points} points, with ${bagText(event.paid)}.`;
    case "declined":
      return `${who} passed on ${thePlace(event.place)}.`;
    case "fed": {
      const paid = bagText(event.paid);
      return `${who} fed the tribe ${event.food} food${paid && `, plus ${paid}`}.`;
    }
    case "starved":
      return `${who} went hungry and lost ${event.penalty} points.`;
    case "timed_out":
      return `${who} ran out of time, so a bot stepped in.`;
  }
}

/** A move as a piece of advice. */
export function advise(move: Move, table: Table<Types>): string {
  const { view } = table;
  switch (move.type) {
    case "place":
      return `Send ${count(move.workers ?? 1, "worker")} to ${thePlace(move.place)}.`;
    case "resolve":
      return `Visit ${thePlace(move.place)} next.`;
    case "collect":
    case "use_tools": {
      const tools = view.tribes[view.turn]?.tools ?? [];
      const added = [
        ...(move.tiles ?? []).map((tile) => tools[tile] ?? 0),
        ...(move.one_use ?? []),
      ];
      return added.length ? `Add tools worth ${sum(added)}.` : "Take the roll as it is.";
    }
    case "buy":
      return `Pay ${bagText(move.resources)} for ${thePlace(move.place)}.`;
    case "decline":
      return `Pass on ${thePlace(move.place)}.`;
    case "pick":
      return `Pick the ${move.face}.`;
    case "take":
      return `Take ${bagText(move.resources)} with your card.`;
    case "feed":
      return `Feed the tribe with ${bagText(move.resources ?? {}) || "food"}.`;
    case "starve":
      return "Keep your resources, and lose the points.";
  }
}
