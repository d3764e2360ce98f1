import { FACTS } from "../../generated/stanghetta.ts";
import type { Listing } from "../../table/game.ts";
import art from "./art.svg";

export const stanghetta: Listing = {
  ...FACTS,
  blurb: "Count in Roman numerals, one letter each. Don’t slip.",
  art,
  load: () => import("./game.tsx"),
};
