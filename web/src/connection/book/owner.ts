import { computed } from "@preact/signals";
import { GUEST, type Owner } from "./ledger.ts";

/** Whose book the device shows and writes in. */
export const owner = computed<Owner>(() => GUEST);
