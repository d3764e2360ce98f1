import type { Mat } from "../../../generated/stone-age.ts";
import { RESOURCES } from "../names.ts";
import { Icon, type IconName, Tool } from "../pieces/pieces.tsx";
import styles from "./tribes.module.css";

export function Count({ icon, label, value }: { icon: IconName; label: string; value: number }) {
  return (
    <span class={styles.count} title={label}>
      <Icon name={icon} label={label} />
      {/* The key makes a number that has changed pop. */}
      <b key={value}>{value}</b>
    </span>
  );
}

/** What a tribe has to spend, and what its village gives it. */
export function Goods({ mat }: { mat: Mat }) {
  return (
    <span class={styles.goods}>
      <span class={styles.stores}>
        <Count icon="food" label="food" value={mat.food} />
        {RESOURCES.map((kind) => (
          <Count key={kind} icon={kind} label={kind} value={mat.resources[kind] ?? 0} />
        ))}
      </span>
      <span class={styles.village}>
        <Count icon="worker" label="workers" value={mat.workers} />
        <Count icon="foodProduction" label="food production" value={mat.food_production} />
        <Count icon="building" label="buildings" value={mat.buildings.length} />
        <span class={styles.tools} title="tools">
          <Icon name="tool" label="tools" />
          {mat.tools.length + mat.one_use_tools.length === 0 && <b>0</b>}
          {mat.tools.map((value, tile) => (
            <Tool key={tile} value={value} used={mat.used_tools.includes(tile)} />
          ))}
          {mat.one_use_tools.map((value) => (
            <Tool key={`once${value}`} value={value} once />
          ))}
        </span>
      </span>
    </span>
  );
}
