let lead = Number.NEGATIVE_INFINITY;

/** This device's time. It runs on through sleep, and when the clock is set back. */
export function localTime(): number {
  const ticks = performance.now();
  lead = Math.max(lead, Date.now() - ticks);
  return ticks + lead;
}

/** The host's clock, as well as its messages let us know it. */
export class HostClock {
  #offset: number | null = null;

  now(): number {
    return localTime() + (this.#offset ?? 0);
  }

  /**
   * The host read `time` before this moment, and after `askedAt`. The offset moves only as far as
   * that proves it wrong, so a slow message never makes a clock on the screen jump.
   */
  observe(time: number, askedAt = Number.NEGATIVE_INFINITY): void {
    const least = time - localTime();
    this.#offset = Math.min(Math.max(this.#offset ?? least, least), time - askedAt);
  }
}
