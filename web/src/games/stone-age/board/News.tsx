import type { Types } from "../../../generated/stone-age.ts";
import type { Table } from "../../../table/table.ts";
import { describe } from "../log.ts";
import { Worker } from "../pieces/pieces.tsx";
import styles from "./layout.module.css";

/** What has just happened, the latest first. A phone shows a few lines, and scrolls for more. */
export function News({ table }: { table: Table<Types> }) {
  const { events } = table;
  const lines = events.map(({ seq, event }, index) => {
    const text = event.type !== "rolled" && describe(event, table);
    const key = `${seq}.${index - events.findIndex((other) => other.seq === seq)}`;
    if (!text) return null;
    return "seat" in event ? (
      <li key={key}>
        <Worker seat={event.seat} /> {text}
      </li>
    ) : (
      <li key={key} class={styles.chapter}>
        {text}
      </li>
    );
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ol class={styles.news} aria-label="Latest moves" tabIndex={0}>
      {lines.reverse()}
    </ol>
  );
}
