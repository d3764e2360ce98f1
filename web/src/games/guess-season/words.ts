import type { Squares, Types } from "../../generated/guess-season.ts";
import type { Table } from "../../table/table.ts";
import { count } from "../../ui/words.ts";

export type Props = { table: Table<Types> };

export const VERDICTS = { green: "right", amber: "close", grey: "wrong" };

export const verdict = ({ team, year }: Squares) =>
  `${VERDICTS[team]} team, ${VERDICTS[year]} year`;

export function describe(event: Types["event"], table: Table<Types>): string {
  const name = table.name(event.seat);
  if (event.type === "guessed") return `${name}: ${verdict(event.squares)}.`;
  return event.won
    ? `${name} solved it in ${count(event.guesses, "guess", "guesses")}.`
    : `${name} is out of guesses.`;
}
