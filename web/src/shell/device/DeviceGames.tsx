import { randomText } from "../../connection/random.ts";
import { CODE_ALPHABET, CODE_LENGTH } from "../../generated/room.ts";
import type { Listing } from "../../table/game.ts";
import { useLoaded } from "../../ui/Loaded.tsx";
import { GameGrid, lastPicked } from "../GameGrid.tsx";
import { devicePath, navigate } from "../routes.ts";
import { Readiness } from "./Readiness.tsx";

const loadUnfinished = () => import("./Unfinished.tsx");

/** The home page's way into a game that needs no server. */
export function DeviceGames() {
  const play = ({ id }: Listing) => {
    lastPicked.value = id;
    navigate(devicePath(randomText(CODE_LENGTH, CODE_ALPHABET)));
  };
  return (
    <section class="stack" aria-labelledby="on-device">
      <div>
        <h2 id="on-device">Play on this device</h2>
        <p class="muted">Pass it round the table, or take on the bots.</p>
      </div>
      <GameGrid onPick={play} />
      <Readiness />
    </section>
  );
}

export function UnfinishedGames() {
  const loaded = useLoaded(loadUnfinished);
  return loaded ? <loaded.Unfinished /> : null;
}
