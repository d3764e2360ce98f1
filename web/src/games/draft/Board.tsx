import type { BoardView, Program } from "../../generated/draft.ts";
import { classes } from "../../ui/classes.ts";
import styles from "./board.module.css";
import { Jersey } from "./Jersey.tsx";
import { surname } from "./words.ts";

/** Where each stands on the field, as a row and a column. */
const FORMATION: Record<string, string> = {
  CB: "1 / 1",
  S: "1 / 5",
  DL: "2 / 2",
  LB: "2 / 4",
  WR1: "3 / 1",
  QB: "3 / 3",
  WR2: "3 / 5",
  Coach: "4 / 1",
  RB: "4 / 3",
};

interface Props {
  board: BoardView;
  programs: Program[];
  /** Lines the team up on a field whatever the screen. Otherwise a small one gets a bench. */
  onField?: boolean;
}

export function Board({ board: { places, coach }, programs, onField }: Props) {
  const everyone = [...places, { slot: "Coach", player: coach && { ...coach, number: "HC" } }];
  return (
    <div class={classes(styles.ground, onField && styles.roomy)}>
      <ol class={styles.board} aria-label="Team">
        {everyone.map(({ slot, player }) => (
          <li
            key={slot + player?.name}
            class={classes(player && styles.signed)}
            style={{ "--place": FORMATION[slot] }}
            title={player ? `${player.name}, ${player.program}, ${player.era}` : undefined}
          >
            <b>{slot}</b>
            <Jersey programs={programs} program={player?.program} number={player?.number} />
            <span class={classes("clip", styles.surname)} aria-hidden="true">
              {player && surname(player.name)}
            </span>
            <span class={styles.full}>
              {player?.name} <small>{player ? `${player.program}, ${player.era}` : "Open"}</small>
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
