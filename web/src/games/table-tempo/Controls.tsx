import { Coffee, Ellipsis, Flag, Pause, Play, Undo2, UserX } from "lucide-preact";
import { useState } from "preact/hooks";
import { hosts } from "../../table/table.ts";
import { confirm } from "../../ui/confirm.tsx";
import { Action } from "./Action.tsx";
import { MoreSheet } from "./MoreSheet.tsx";
import type { Parts } from "./parts.ts";
import styles from "./tray.module.css";

export function Controls(parts: Parts) {
  const { table, actions } = parts;
  const { player } = parts.moment.turn;
  const { paused, can_undo } = table.match;
  const [showsMore, setShowsMore] = useState(false);
  if (actions.seat === undefined && !hosts(table.room)) {
    return table.connection.isReplay ? null : <p class={styles.watching}>You are watching.</p>;
  }
  const end = async () => {
    const question = { title: "End the session?", detail: "The clock stops, for the summary." };
    if (await confirm({ ...question, action: "End session" })) actions.record({ type: "end" });
  };
  return (
    <>
      <div class={styles.controls}>
        <Action
          icon={Undo2}
          label="Undo"
          shortcut="U"
          disabled={!can_undo}
          onClick={actions.undo}
        />
        <Action
          icon={paused ? Play : Pause}
          label={paused ? "Resume" : "Pause"}
          shortcut="P"
          onClick={actions.pauseOrResume}
        />
        {table.view.settings.rounds === "all_out" && (
          <Action
            icon={Coffee}
            label="Sit out"
            disabled={!actions.can("sit_out", player)}
            onClick={actions.sitOut(player)}
          />
        )}
        <Action
          icon={UserX}
          label="Eliminate"
          shortcut="S"
          disabled={!actions.can("eliminate", player)}
          onClick={actions.eliminate(player)}
        />
        <Action icon={Flag} label="End" disabled={!actions.can("end")} onClick={end} />
        <Action icon={Ellipsis} label="More" onClick={() => setShowsMore(true)} />
      </div>
      {showsMore && <MoreSheet {...parts} onClose={() => setShowsMore(false)} />}
    </>
  );
}
