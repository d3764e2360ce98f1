import type { Types } from "../../generated/table-tempo.ts";
import type { Table } from "../../table/table.ts";
import { listed } from "../../ui/words.ts";
import { inWords, spent } from "./time.ts";

export function describe(event: Types["event"], table: Table<Types>): string {
  const { players } = table.match;
  /** Names whoever acted, where that was from another phone than the player's. */
  const by = ({ by, player }: { by: number; player: number }) =>
    players[by]?.person === players[player]?.person ? "" : ` (by ${table.name(by)})`;

  switch (event.type) {
    case "turn_ended": {
      const late = event.timeout ? " and timed out" : event.overtime ? ", with overtime" : "";
      return `${table.name(event.player)} took ${spent(event.length)}${late}.`;
    }
    case "round_began":
      return `Round ${event.round} began.`;
    case "sat_out":
      return `${table.name(event.player)} sat out${by(event)}.`;
    case "eliminated":
      return `${table.name(event.player)} was eliminated${by(event)}.`;
    case "order_changed": {
      const order = event.direction === "forward" ? event.order : event.order.toReversed();
      return `The order is now ${listed(order.map((seat) => table.name(seat)))}.`;
    }
    case "time_changed": {
      const change = `${event.change > 0 ? "gained" : "lost"} ${inWords(Math.abs(event.change))}`;
      return `${table.name(event.player)} ${change}${by(event)}.`;
    }
  }
}
