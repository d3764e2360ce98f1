import { Crown } from "lucide-preact";
import { useErrorBoundary } from "preact/hooks";
import baize from "../../../baize/look.module.css";
import type { PlayPage } from "../../../generated/book.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import book from "../book.module.css";
import { byPlace, outcome, scoreIn } from "../words.ts";
import { CueReport, isOfTheBaize } from "./CueReport.tsx";
import styles from "./play.module.css";

export const lookOf = (page: PlayPage) => isOfTheBaize(page) && baize.look;

/** What is known of a play that has no replay. */
export function BareResult({ page }: { page: PlayPage }) {
  // A file may bring figures of any shape. The scores can still be shown, and the play deleted.
  const [unreadable] = useErrorBoundary();
  return (
    <div class={styles.stage}>
      {isOfTheBaize(page) && !unreadable ? <CueReport page={page} /> : <Scores page={page} />}
    </div>
  );
}

function Scores({ page: { play } }: { page: PlayPage }) {
  return (
    <section class={`card stack ${styles.bare}`} aria-label="Result">
      <h2>{outcome(play) || "No winner was noted"}</h2>
      <ol class={book.lines} aria-label="Standings">
        {byPlace(play.players).map(({ name, rank, won, score, team, bot }, place) => (
          <li key={place}>
            <span class={book.place}>
              {won ? <Crown role="img" aria-label="Winner" size={20} /> : rank}
            </span>
            <Avatar name={name} bot={bot} />
            <span class="grow clip">
              <bdi>{name}</bdi> {team && <bdi class="muted small">{team}</bdi>}
            </span>{" "}
            <b>{score !== null && scoreIn(play.game, score)}</b>
          </li>
        ))}
      </ol>
      {play.steps === 0 && (
        <p class="muted small">Only the result was kept, so there is no replay.</p>
      )}
    </section>
  );
}
