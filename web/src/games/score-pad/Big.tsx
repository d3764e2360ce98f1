import { FACTS, type Types } from "../../generated/score-pad.ts";
import type { Big } from "../../table/big.ts";
import { Ranking } from "../../table/Ranking.tsx";
import type { Table } from "../../table/table.ts";
import { Verdict } from "../../table/Verdict.tsx";
import { isolated, signed } from "../../ui/words.ts";
import styles from "./big.module.css";
import { Pad } from "./Pad.tsx";
import { sideName, verdict } from "./words.ts";

/** More columns than this cannot be read from a sofa, so the totals stand alone. */
const MOST_COLUMNS = 8;

export default {
  Play: ({ table }) => (
    <div class={styles.big}>
      {table.view.sides.length <= MOST_COLUMNS && <Pad table={table} />}
      <Ranking label="Totals" rows={totals(table)} />
    </div>
  ),
  Ending({ table }) {
    const winners = table.view.ranks.flatMap((rank, side) => (rank === 1 ? [side] : []));
    return <Verdict headline={verdict(table, winners)} rows={totals(table)} />;
  },
  caption({ view: { options } }) {
    const aim = `${options.low_wins ? "Lowest" : "Highest"} score wins`;
    return options.name === FACTS.title ? aim : `${isolated(options.name)} · ${aim}`;
  },
} satisfies Big<Types>;

const totals = (table: Table<Types>) =>
  table.view.totals.map((total, side) => ({
    name: sideName(table, side),
    place: table.view.ranks[side],
    figure: signed(total),
  }));
