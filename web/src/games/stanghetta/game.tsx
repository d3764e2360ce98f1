import "@fontsource/cinzel/latin-700.css";
import { DEFAULTS, type Types } from "../../generated/stanghetta.ts";
import type { Game } from "../../table/game.ts";
import { HowToPlay } from "./HowToPlay.tsx";
import { Options, summary } from "./Options.tsx";
import { Screen } from "./Screen.tsx";
import styles from "./stanghetta.module.css";
import { describe } from "./words.ts";

export default {
  Screen,
  HowToPlay,
  describe,
  look: styles.look,
  bots: { normal: "Bot" },
  usualSeats: 3,
  defaults: DEFAULTS,
  summary,
  Options,
} satisfies Game<Types>;
