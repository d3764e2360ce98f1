import type { Options as Draft } from "../../generated/century.ts";
import type { SetupForm } from "../../table/game.ts";
import { Choice } from "../../ui/fields.tsx";

export const summary = ({ target, red }: Draft) => `To ${target} · Reds are ${red}`;

export function Options({ draft, change }: SetupForm<Draft>) {
  return (
    <>
      <Choice
        label="Race to"
        value={draft.target}
        onChange={(target) => change({ target })}
        among={([50, 100] as const).map((target) => [target, `${target}`])}
      />
      <Choice
        label="A red is worth"
        value={draft.red}
        onChange={(red) => change({ red })}
        among={([10, 20] as const).map((red) => [red, `${red}`])}
        note="Missing one costs the same."
      />
    </>
  );
}
