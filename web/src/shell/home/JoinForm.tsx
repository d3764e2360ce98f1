import { useState } from "preact/hooks";
import { CODE_LENGTH } from "../../generated/room.ts";
import { classes } from "../../ui/classes.ts";
import { TextField } from "../../ui/fields.tsx";
import { faultIn, tidyCode } from "../codes.ts";
import { devicePath, navigate, roomPath, unfinishedCodes } from "../routes.ts";
import styles from "./Home.module.css";

export function JoinForm() {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const join = (event: Event) => {
    event.preventDefault();
    const code = tidyCode(typed);
    const fault = faultIn(code, CODE_LENGTH, "A code");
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
