import { hasServer } from "../api.ts";
import { kept } from "../kept.ts";

/** Whether this device has ever kept a book. A guest who only plays online has none to sync. */
export const hasBook = kept("has-book", false);

export function syncOnceThereIsABook(): void {
  // With no network the import can fail, and then the next visit will do.
  hasBook.subscribe((has) => has && hasServer && import("./sync.ts").catch(() => {}));
}
