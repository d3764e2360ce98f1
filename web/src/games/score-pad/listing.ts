import { FACTS } from "../../generated/score-pad.ts";
import type { Listing } from "../../table/game.ts";
import art from "./art.svg";

export const scorePad: Listing = {
  ...FACTS,
  blurb: "Keep score for whatever is on the table.",
  art,
  load: () => import("./game.tsx"),
};
