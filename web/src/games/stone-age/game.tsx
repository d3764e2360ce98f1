import { DEFAULTS, type Types } from "../../generated/stone-age.ts";
import type { Game } from "../../table/game.ts";
import { Loaded } from "../../ui/Loaded.tsx";
import { describe } from "./log.ts";
import look from "./look.module.css";
import { Options, summary } from "./Options.tsx";
import { Screen } from "./Screen.tsx";

const loadRules = () => import("./HowToPlay.tsx");

export default {
  Screen,
  HowToPlay: () => <Loaded load={loadRules}>{({ HowToPlay }) => <HowToPlay />}</Loaded>,
  describe,
  look: look.look,
  wide: true,
  bots: { normal: "Normal bot", easy: "Easy bot", hard: "Hard bot" },
  usualSeats: 3,
  defaults: DEFAULTS,
  summary,
  Options,
} satisfies Game<Types>;
