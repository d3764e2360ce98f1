import { signal } from "@preact/signals";
import { classes } from "./classes.ts";
import styles from "./toasts.module.css";

interface Toast {
  text: string;
  clipped?: boolean;
}

const shown = signal<Toast | null>(null);
const spoken = signal("");

/** Shows a line for a few seconds. */
export const toast = (text: string) => show({ text }, 2_500 + 40 * text.length);

/** Briefly shows as much as fits on one line, so that nobody's words can cover a game. */
export const glimpse = (text: string) => show({ text, clipped: true }, 3_000);

function show(mine: Toast, lasts: number): void {
  shown.value = mine;
  const clear = () => {
    if (shown.value === mine) shown.value = null;
  };
  setTimeout(clear, lasts);
}

/** Whether the work succeeded. If it did not, the player is shown why. */
export function attempt(work: Promise<unknown>): Promise<boolean> {
  const complain = (error: Error) => {
    toast(error.message);
    return false;
  };
  return work.then(() => true, complain);
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  // A live region stays silent when its text is set to what it was.
  spoken.value = spoken.peek() === text ? `${text}\u00a0` : text;
}

/** The page has one, and so has each sheet, since a sheet covers the page and silences it. */
export function Toasts() {
  return (
    <div class={styles.region} aria-live="polite">
      {shown.value && (
        <p class={classes(styles.toast, shown.value.clipped && "clip")}>{shown.value.text}</p>
      )}
      <p class="unseen">{spoken}</p>
    </div>
  );
}
