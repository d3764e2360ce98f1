import { ArrowDown, ArrowUp, ArrowUpDown, Redo2, RotateCcw, SkipForward } from "lucide-preact";
import { hosts } from "../../table/table.ts";
import { confirm } from "../../ui/confirm.tsx";
import { IconButton } from "../../ui/IconButton.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Action } from "./Action.tsx";
import { Name } from "./Name.tsx";
import type { Parts } from "./parts.ts";
import styles from "./tray.module.css";

export function MoreSheet({ onClose, ...parts }: Parts & { onClose: () => void }) {
  const { table, actions } = parts;
  const closing = (act: () => unknown) => () => {
    onClose();
    act();
  };
  const reset = async () => {
    const question = { title: "Reset to set-up?", detail: "This session’s times are discarded." };
    if (await confirm({ ...question, action: "Reset" })) table.send({ type: "end" });
  };
  return (
    <Sheet title="More" onClose={onClose}>
      <div class={styles.pairs}>
        <Action
          icon={ArrowUpDown}
          label="Reverse"
          disabled={!actions.can("reverse")}
          onClick={() => actions.play({ type: "reverse" })}
        />
        <Action
          icon={SkipForward}
          label="End the round"
          disabled={!actions.can("end_round") || table.pending !== undefined}
          onClick={closing(() => actions.play({ type: "end_round" }))}
        />
        <Action
          icon={Redo2}
          label="Redo"
          disabled={!table.match.can_redo}
          onClick={closing(() => table.send({ type: "redo" }))}
        />
        {hosts(table.room) && (
          <Action icon={RotateCcw} label="Reset to set-up" onClick={closing(reset)} />
        )}
      </div>
      <Order {...parts} />
    </Sheet>
  );
}

function Order({ table, actions }: Parts) {
  const { order, direction, players } = table.view;
  const stillIn = order.filter((seat) => players[seat]?.status !== "eliminated");
  const mover = (seat: number, to: number) => ({
    disabled: !actions.can("reorder") || stillIn[to] === undefined,
    onClick: () => {
      const others = stillIn.filter((other) => other !== seat);
      actions.play({ type: "reorder", order: others.toSpliced(to, 0, seat) });
    },
  });
  return (
    <div>
      <h3>Play goes {direction === "forward" ? "down" : "up"} this list</h3>
      <ol class={styles.order} aria-label="Order of play">
        {stillIn.map((seat, place) => (
          <li key={seat}>
            <Name table={table} seat={seat} />
            <IconButton
              icon={ArrowUp}
              label={`Move ${table.name(seat)} up`}
              {...mover(seat, place - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={`Move ${table.name(seat)} down`}
              {...mover(seat, place + 1)}
            />
          </li>
        ))}
      </ol>
    </div>
  );
}
