import type { Options, Types } from "../../generated/stanghetta.ts";
import type { Table } from "../../table/table.ts";

export const DIFFICULTIES: Record<Options["difficulty"], { name: string; note: string }> = {
  easy: { name: "Facile", note: "Easy: the whole numeral is shown." },
  normal: { name: "Normale", note: "Normal: the letters so far are shown." },
  hard: { name: "Difficile", note: "Hard: each letter fades after three seconds." },
};

export function describe(event: Types["event"], table: Table<Types>): string {
  const who = table.isYou(event.seat) ? "You" : table.name(event.seat);
  switch (event.type) {
    case "played":
      return `${who} played ${event.letter}.`;
    case "scored":
      return `${who} completed ${event.number}: ${event.numeral}.`;
    case "skipped":
      return event.why === "time" ? `${who} ran out of time.` : `${who} left, and missed a turn.`;
    case "slipped":
      return event.letter ? `${who} slipped on ${event.letter}.` : `${who} ran out of time.`;
  }
}
