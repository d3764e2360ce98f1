import type { Types } from "../../generated/snooker.ts";
import type { Table } from "../../table/table.ts";

/** What every part of the scorer is given. */
export interface Scoring {
  table: Table<Types>;
  record: (move: Types["move"]) => unknown;
}

export interface SheetProps extends Scoring {
  onClose: () => void;
}
