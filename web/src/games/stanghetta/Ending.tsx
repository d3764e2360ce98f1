import type { Result } from "../../generated/room.ts";
import type { Types } from "../../generated/stanghetta.ts";
import { AfterGame } from "../../table/AfterGame.tsx";
import { Standings } from "../../table/Standings.tsx";
import type { Table } from "../../table/table.ts";
import { classes } from "../../ui/classes.ts";
import styles from "./stanghetta.module.css";
import { describe } from "./words.ts";

export function Ending({ table, result }: { table: Table<Types>; result: Result }) {
  const { number, typed, ending } = table.view;
  const slip = ending?.slip;
  return (
    <section class={classes("card stack", styles.ending)} aria-label="Result">
      <div>
        <h2>{slip ? describe(slip, table) : "You counted all the way!"}</h2>
        <p>
          {number} is <strong>{ending?.numeral}</strong>
          {slip?.letter ? `. The table wrote ${typed}${slip.letter}.` : "."}
        </p>
      </div>
      <Standings table={table} result={result} />
      <div class={styles.next}>
        <AfterGame table={table} />
      </div>
    </section>
  );
}
