import "@fontsource/graduate/latin-400.css";
import { DEFAULTS, type Types } from "../../generated/draft.ts";
import type { Game } from "../../table/game.ts";
import styles from "./draft.module.css";
import { HowToPlay } from "./HowToPlay.tsx";
import { Presets } from "./Presets.tsx";
import { Screen } from "./Screen.tsx";
import { describe } from "./words.ts";

export default {
  Screen,
  HowToPlay,
  describe,
  look: styles.look,
  bots: { skilled: "Skilled bot", random: "Careless bot" },
  defaults: DEFAULTS,
  Presets,
} satisfies Game<Types>;
