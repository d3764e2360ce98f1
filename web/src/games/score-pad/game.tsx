import type { Types } from "../../generated/score-pad.ts";
import type { Game } from "../../table/game.ts";
import { HowToPlay } from "./HowToPlay.tsx";
import { type Draft, defaults, Options, options, Presets, summary, Team } from "./Options.tsx";
import { Screen } from "./Screen.tsx";
import { describe } from "./words.ts";

export default {
  Screen,
  HowToPlay,
  describe,
  bots: {},
  usualSeats: 2,
  defaults,
  summary,
  Presets,
  Options,
  SeatOptions: Team,
  options,
} satisfies Game<Types, Draft, string>;
