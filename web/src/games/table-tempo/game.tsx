import { DEFAULTS, type Types } from "../../generated/table-tempo.ts";
import type { Game } from "../../table/game.ts";
import { ColourPicker } from "./ColourPicker.tsx";
import styles from "./clock.module.css";
import { type Draft, type Own, options, timingOf } from "./draft.ts";
import { HowToPlay } from "./HowToPlay.tsx";
import { Options, OwnBankNote, summary } from "./Options.tsx";
import { Presets } from "./Presets.tsx";
import { Screen } from "./Screen.tsx";
import { describe } from "./words.ts";

export default {
  Screen,
  HowToPlay,
  describe,
  look: styles.look,
  wide: true,
  showsPause: true,
  bots: {},
  defaults: { ...timingOf(DEFAULTS), regulars: [] },
  summary,
  Presets,
  Options,
  SeatBadge: ColourPicker,
  SeatOptions: OwnBankNote,
  options,
} satisfies Game<Types, Draft, Own>;
