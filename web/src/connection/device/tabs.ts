// The store's keys keep two tabs from forking a match. This only keeps them from fighting over it.
const tabs = new BroadcastChannel("rumpus:rooms");

/** Tells any other tab that has this room open to let it go. */
export const claimRoom = (code: string) => tabs.postMessage(code);

export function whenClaimed(code: string, react: () => void, signal: AbortSignal): void {
  tabs.addEventListener("message", ({ data }) => data === code && react(), { signal });
}
