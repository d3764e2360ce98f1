import type { Ending as Outcome, Types } from "../../../generated/stone-age.ts";
import { AfterGame } from "../../../table/AfterGame.tsx";
import type { Table } from "../../../table/table.ts";
import { count, listed } from "../../../ui/words.ts";
import valley from "../board/valley.svg";
import { ENDINGS } from "../log.ts";
import { CardFace } from "../pieces/faces.tsx";
import { Worker } from "../pieces/pieces.tsx";
import { Breakdowns } from "./Breakdowns.tsx";
import { Chart } from "./Chart.tsx";
import styles from "./scores.module.css";

export function Ending({ table, ending }: { table: Table<Types>; ending: Outcome }) {
  const tribes = ending.breakdowns
    .map((breakdown, seat) => ({ breakdown, seat, rank: ending.ranks[seat] ?? 0 }))
    .sort((one, other) => one.rank - other.rank);
  const winners = tribes.filter(({ rank }) => rank === 1).map(({ seat }) => seat);
  const names = listed(winners.map((seat) => table.name(seat)));
  const alone = winners.some((seat) => table.isYou(seat)) ? "You win!" : `${names} wins`;
  const tied = winners.length === 1 && tribes[0]?.breakdown.total === tribes[1]?.breakdown.total;

  return (
    <section class={styles.ending} aria-label="Result">
      <div class={styles.summit}>
        <img src={valley} alt="" />
        <div class={styles.verdict}>
          <h2>{winners.length > 1 ? `${names} share the win` : alone}</h2>
          <p class="small">
            {ENDINGS[ending.cause]} The game took {count(ending.by_round.length, "round")}.
            {tied && " Food production, tools and workers broke the tie."}
          </p>
        </div>
        <ol class={styles.podium} aria-label="Standings">
          {tribes.map(({ seat, rank, breakdown }) => (
            <li key={seat} style={{ "--rank": rank }}>
              <Worker seat={seat} />
              <span data-winner={rank === 1}>
                <b>{breakdown.total}</b> <bdi class="clip">{table.name(seat)}</bdi>
              </span>
            </li>
          ))}
        </ol>
      </div>
      <div class={styles.after}>
        <AfterGame table={table} />
      </div>
      <div class="card">
        <Breakdowns
          caption="Final scores"
          columns={tribes.map(({ seat, breakdown }) => ({
            breakdown,
            head: (
              <>
                <Worker seat={seat} />
                <bdi class="clip">{table.name(seat)}</bdi>
              </>
            ),
          }))}
        />
      </div>
      <div class="card stack">
        <h3>Round by round</h3>
        <Chart byRound={ending.by_round} names={tribes.map((_, seat) => table.name(seat))} />
        {ending.extra_cards.map(
          (card, seat) =>
            card && (
              <div key={card.id} class="row">
                <span class={styles.small}>
                  <CardFace card={card} />
                </span>
                <p class="muted">{table.name(seat)} held this secret card.</p>
              </div>
            ),
        )}
      </div>
    </section>
  );
}
