import type { Types } from "../../generated/stone-age.ts";
import { sound, tune } from "../../ui/sound.ts";

const KNOCK = { wave: "triangle", lasts: 0.05, volume: 0.22 } as const;

export function playSound({ type }: Types["event"]): void {
  if (type === "placed") sound({ ...KNOCK, hertz: 210 });
  if (type === "rolled") sound(...tune([520, 380, 610, 440], 0.055, KNOCK));
  if (type === "bought_card") sound(...tune([523, 659], 0.08));
  if (type === "built") sound(...tune([392, 523, 659], 0.08));
  if (type === "starved") sound(...tune([196, 147], 0.18, { wave: "triangle" }));
  if (type === "ended") sound(...tune([392, 523, 659, 784], 0.14));
}
