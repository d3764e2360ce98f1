import type { ComponentChildren } from "preact";
import styles from "./Notice.module.css";

/** Fills the place of a screen that cannot be shown, and says why. */
export function Notice({ title, children }: { title: string; children?: ComponentChildren }) {
  return (
    <div class={styles.notice}>
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Loading({ text = "Loading…" }: { text?: string }) {
  return (
    <div class={styles.notice} role="status">
      <span class={styles.spinner} />
      <p class="muted">{text}</p>
    </div>
  );
}

/** A quiet line across the top of a screen. */
export function Banner({ children }: { children: ComponentChildren }) {
  return (
    <div class={styles.banner} role="status">
      {children}
    </div>
  );
}
