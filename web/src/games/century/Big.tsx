import { Hall, HallPlates, HallReport } from "../../baize/Hall.tsx";
import type { Types } from "../../generated/century.ts";
import type { Big } from "../../table/big.ts";
import { summarise } from "./GamePage.tsx";
import { Board } from "./Screen.tsx";

export default {
  Play: ({ table }) => (
    <Hall>
      <Board table={table} Scores={HallPlates} />
    </Hall>
  ),
  Ending({ table: { view, match } }) {
    const played = { view, names: match.players.map(({ name }) => name), started: match.started };
    return view.report && <HallReport summary={summarise(played, view.report)} />;
  },
  caption: ({ view: { options } }) => `To exactly ${options.target} · Reds are ${options.red}`,
} satisfies Big<Types>;
