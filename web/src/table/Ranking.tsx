import { Crown } from "lucide-preact";
import type { ComponentChildren } from "preact";
import styles from "./Ranking.module.css";

export interface Row {
  name: string;
  figure: ComponentChildren;
  /** Rows are sorted by it. Without, they stay in their order. */
  place?: number;
  badge?: ComponentChildren;
  note?: ComponentChildren;
  /** It is their turn. */
  current?: boolean;
}

const MOST_IN_A_COLUMN = 8;

/** Names and figures for a big screen, as large as will fit the room that it is given. */
export function Ranking({ label, rows }: { label: string; rows: Row[] }) {
  const sorted = rows.toSorted((one, other) => (one.place ?? 0) - (other.place ?? 0));
  const hasLeader = rows.some(({ place = 0 }) => place > 1);
  const columns = Math.ceil(rows.length / MOST_IN_A_COLUMN);
  const shape = { "--columns": columns, "--rows": Math.ceil(rows.length / columns) };
  return (
    <div class={styles.room}>
      <ol class={styles.ranking} style={shape} aria-label={label}>
        {sorted.map(({ name, figure, place, badge, note, current }, index) => (
          <li key={index} aria-current={current} data-first={hasLeader && place === 1}>
            {hasLeader && (
              <span class={styles.place}>
                {place === 1 ? <Crown role="img" aria-label="First" /> : place}
              </span>
            )}
            {badge}
            <span class={styles.who}>
              <bdi class="clip">{name}</bdi> {note && <small class="clip">{note}</small>}
            </span>{" "}
            <strong>{figure}</strong>
          </li>
        ))}
      </ol>
    </div>
  );
}
