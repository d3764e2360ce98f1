import type { Types } from "../../generated/table-tempo.ts";
import type { Table } from "../../table/table.ts";
import type { Actions } from "./actions.ts";
import type { Moment } from "./time.ts";

/** What each part of a running session's screen is given. */
export interface Parts {
  table: Table<Types>;
  moment: Moment;
  actions: Actions;
}
