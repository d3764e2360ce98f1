import type { Types } from "../../generated/table-tempo.ts";
import type { Table } from "../../table/table.ts";
import { painted } from "./colours.ts";
import styles from "./summary.module.css";

/** A player's name, after a dot of their colour. */
export function Name({ table, seat }: { table: Table<Types>; seat: number }) {
  return (
    <span class={styles.name} style={painted(table.view.players[seat]?.colour)}>
      <bdi class="clip">{table.name(seat)}</bdi>
    </span>
  );
}
