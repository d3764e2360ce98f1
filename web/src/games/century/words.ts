import type { Types, Visit } from "../../generated/century.ts";
import type { Table } from "../../table/table.ts";

/** It follows a name: "missed a red, and lost 10". */
export function howItEnded({ ending, cost }: Pick<Visit, "ending" | "cost">): string {
  if (ending === "out") return "reached the target";
  if (ending === "overshot") return "overshot";
  if (ending === "foul") return `fouled, and lost ${cost}`;
  return cost ? `missed a red, and lost ${cost}` : "missed";
}

export function describe(event: Types["event"], table: Table<Types>): string {
  switch (event.type) {
    case "potted":
      return `${table.name(event.seat)} potted ${event.ball}, for ${event.points}.`;
    case "visit_ended":
      return `${table.name(event.seat)} ${howItEnded(event)}.`;
    case "game_over":
      return `${table.name(event.winner)} wins, and ${table.name(event.loser)} is left short.`;
  }
}
