import type { Night } from "../../generated/room.ts";
import { Ranking } from "../../table/Ranking.tsx";
import { count } from "../../ui/words.ts";
import styles from "./tv.module.css";

const MOST_SHOWN = 8;

/** The night's standings. */
export function Tonight({ night }: { night: Night | null }) {
  const rows = night?.standings
    .slice(0, MOST_SHOWN)
    .map(({ place, name, wins, draws, played, points }) => ({
      place,
      name,
      note: `Won ${wins} of ${played}${draws ? `, drew ${draws}` : ""}`,
      figure: (
        <>
          {points} <small>{points === 1 ? "pt" : "pts"}</small>
        </>
      ),
    }));
  return (
    <section class={styles.tonight}>
      <h2>Tonight {night && <span>{count(night.plays.length, "game")}</span>}</h2>
      {rows?.length ? (
        <Ranking label="The night’s standings" rows={rows} />
      ) : (
        <p class="muted">The standings come after the first game between people.</p>
      )}
    </section>
  );
}
