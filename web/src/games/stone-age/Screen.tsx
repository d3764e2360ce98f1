import { useEffect, useState } from "preact/hooks";
import type { Types } from "../../generated/stone-age.ts";
import { useNewEvents } from "../../table/hooks.ts";
import type { Table } from "../../table/table.ts";
import { Loaded, useLoaded } from "../../ui/Loaded.tsx";
import { vibrate } from "../../ui/sound.ts";
import { Dock } from "./board/Dock.tsx";
import styles from "./board/layout.module.css";
import { Market } from "./board/Market.tsx";
import { Tribes } from "./board/Tribes.tsx";
import { Valley } from "./board/Valley.tsx";
import { playSound } from "./sounds.ts";
import { useTurn } from "./turn.ts";

type Props = { table: Table<Types> };

const loadEnding = () => import("./scores/Ending.tsx");
const loadSheet = () => import("./scores/TribeSheet.tsx");

export function Screen({ table }: Props) {
  useNewEvents(table, playSound);
  const { ending, last_round } = table.view;
  useLoaded(last_round ? loadEnding : undefined);
  if (!ending) return <Board table={table} />;
  return (
    <Loaded load={loadEnding}>{({ Ending }) => <Ending table={table} ending={ending} />}</Loaded>
  );
}

function Board({ table }: Props) {
  const turn = useTurn(table);
  const [studied, study] = useState<number>();
  const ours = table.acting !== undefined && table.isYou(table.acting);
  useEffect(() => {
    if (ours && !turn.automatic) vibrate(30);
  }, [ours]);

  return (
    <div class={styles.board} aria-busy={turn.automatic || table.pending !== undefined}>
      <Tribes turn={turn} study={study} />
      <Valley turn={turn} />
      <Market turn={turn} />
      <Dock turn={turn} study={study} />
      {studied !== undefined && (
        <div class={styles.overlay}>
          <Loaded load={loadSheet}>
            {({ TribeSheet }) => (
              <TribeSheet table={table} seat={studied} onClose={() => study(undefined)} />
            )}
          </Loaded>
        </div>
      )}
    </div>
  );
}
