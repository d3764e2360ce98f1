import { useState } from "preact/hooks";
import { CODE_ALPHABET, CODE_LENGTH } from "../../generated/room.ts";
import { classes } from "../../ui/classes.ts";
import { TextField } from "../../ui/fields.tsx";
import { devicePath, navigate, roomPath, tidyCode, unfinishedCodes } from "../routes.ts";
import styles from "./Home.module.css";

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const join = (event: Event) => {
    event.preventDefault();
    const code = tidyCode(typed);
    const fault = faultIn(code);
    if (fault) setProblem(fault);
    else navigate(unfinishedCodes.value.includes(code) ? devicePath(code) : roomPath(code));
  };
  return (
    <form class={classes("card stack", styles.way)} onSubmit={join}>
      <h2>Join friends</h2>
      <div class={classes(styles.entry, styles.code)}>
        <TextField
          label="Room code"
          value={typed}
          onChange={setTyped}
          problem={problem}
          note="It is on the host’s screen."
          autocapitalize="characters"
          spellcheck={false}
        />
        <button type="submit" class="button">
          Join
        </button>
      </div>
    </form>
  );
}

function faultIn(code: string): string | null {
  const stray = Array.from(code).find((character) => !CODE_ALPHABET.includes(character));
  if (stray) return `No code has “${stray}” in it. Have another look.`;
  return code.length === CODE_LENGTH ? null : `A code has ${CODE_LENGTH} characters.`;
}
