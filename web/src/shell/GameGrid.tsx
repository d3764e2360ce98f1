import { kept } from "../connection/kept.ts";
import { CATALOG } from "../games/catalog.ts";
import type { Listing } from "../table/game.ts";
import { classes } from "../ui/classes.ts";
import styles from "./GameGrid.module.css";

/** The id of the game that the lounge opens on. */
export const lastPicked = kept("game", CATALOG[0].id);

interface Props {
  onPick: (listing: Listing) => void;
  /** Given this, the tiles are small, and that one is marked. */
  picked?: Listing;
}

export function GameGrid({ onPick, picked }: Props) {
  return (
    <ul class={classes(styles.grid, picked && styles.compact)} aria-label="Games">
      {CATALOG.map((listing) => (
        <li key={listing.id}>
          <button
            type="button"
            aria-pressed={picked && listing === picked}
            onClick={() => onPick(listing)}
          >
            <img src={listing.art} alt="" width={300} height={200} />
            <strong>{listing.title}</strong>
            {!picked && <span class="muted small">{listing.blurb}</span>}
          </button>
        </li>
      ))}
    </ul>
  );
}
