import { findListing } from "../../games/catalog.ts";
import { lastPicked } from "../GameGrid.tsx";

export const loadDeviceRoom = () => import("./DeviceRoom.tsx");

/**
 * Starts all at once what a room on the device would otherwise fetch one piece after another.
 * Whatever fails is tried again, and explained, when the room needs it.
 */
export function warmUp(): void {
  Promise.allSettled([
    import("../../connection/device/python.ts").then(({ startPython }) => startPython()),
    loadDeviceRoom(),
    findListing(lastPicked.peek())?.load(),
  ]);
}
