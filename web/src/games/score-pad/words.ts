import type { Types } from "../../generated/score-pad.ts";
import type { Table } from "../../table/table.ts";
import { isolated, listed, signed } from "../../ui/words.ts";

export function sideName(table: Table<Types>, side: number): string {
  const { team, seats = [] } = table.view.sides[side] ?? {};
  return team ? isolated(team) : table.name(seats[0] ?? 0);
}

export function verdict(table: Table<Types>, winners: number[]): string {
  const names = listed(winners.map((side) => sideName(table, side)));
  if (table.view.sides.length === 1) return `${names} scored ${signed(table.view.totals[0] ?? 0)}`;
  if (winners.length > 1) return `${names} draw`;
  return `${names} ${table.view.options.teams.length > 0 ? "win" : "wins"}`;
}

export function describe(event: Types["event"], table: Table<Types>): string {
  if (event.type === "finished") return `${verdict(table, event.winners)}.`;
  const points = event.points === null ? "rubbed out" : signed(event.points);
  return `Round ${event.round + 1}, ${sideName(table, event.side)}: ${points}.`;
}
