import type { Options as Draft } from "../../generated/stanghetta.ts";
import type { SetupForm } from "../../table/game.ts";
import { Choice, Toggle } from "../../ui/fields.tsx";
import { DIFFICULTIES } from "./words.ts";

export const summary = ({ difficulty, knockout, bots, on_timeout }: Draft) =>
  [
    DIFFICULTIES[difficulty].name,
    knockout && "knockout",
    bots === "human" && "bots slip",
    on_timeout === "end" && "time is a slip",
  ]
    .filter(Boolean)
    .join(", ");

export function Options({ draft, change }: SetupForm<Draft>) {
  return (
    <>
      <Choice
        label="Difficulty"
        value={draft.difficulty}
        onChange={(difficulty) => change({ difficulty })}
        among={(["easy", "normal", "hard"] as const).map((each) => [each, DIFFICULTIES[each].name])}
        note={DIFFICULTIES[draft.difficulty].note}
      />
      <Toggle
        label="Knockout"
        note="A slip puts only that player out. The last one left wins."
        value={draft.knockout}
        onChange={(knockout) => change({ knockout })}
      />
      <Toggle
        label="Bots can slip"
        note="Otherwise they are perfect."
        value={draft.bots === "human"}
        onChange={(slip) => change({ bots: slip ? "human" : "perfect" })}
      />
      <Toggle
        label="Running out of time is a slip"
        note="Otherwise the turn is skipped."
        value={draft.on_timeout === "end"}
        onChange={(ends) => change({ on_timeout: ends ? "end" : "skip" })}
      />
    </>
  );
}
