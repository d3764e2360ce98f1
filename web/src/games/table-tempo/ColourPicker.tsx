import { Check, Palette } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { COLOURS } from "../../generated/table-tempo.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { isolated } from "../../ui/words.ts";
import { colourName, painted } from "./colours.ts";
import { changeOwn, type Form, playersOf } from "./draft.ts";
import styles from "./setup.module.css";

export function ColourPicker({ seat, ...form }: Form & { seat: number }) {
  const [open, setOpen] = useState(false);
  const players = playersOf(form.draft, form.seats);
  const { name = "", colour = "" } = players[seat] ?? {};
  const chosen = form.seats[seat]?.extra;
  useEffect(() => {
    if (chosen) form.change({ regulars: players });
  }, [chosen, name]);

  const title = `${isolated(name)}’s colour`;
  const pick = (colour: string) => changeOwn(form, seat, { colour });
  /** Partners may share a colour, but nobody should do so unawares. */
  const takenBy = (colour: string) =>
    players.find((other, each) => each !== seat && other.colour === colour)?.name;
  return (
    <div>
      <button
        type="button"
        class={styles.badge}
        style={painted(colour)}
        aria-label={`${title}: ${colourName(colour)}`}
        onClick={() => setOpen(true)}
      >
        <Palette size={20} />
      </button>
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          <div class={styles.palette}>
            {COLOURS.map((each) => (
              <button
                key={each}
                type="button"
                style={painted(each)}
                aria-pressed={each === colour}
                onClick={() => {
                  pick(each);
                  setOpen(false);
                }}
              >
                {each === colour && <Check size={20} />} {colourName(each)}{" "}
                <span class="clip">{takenBy(each)}</span>
              </button>
            ))}
          </div>
          <label class={styles.mixer}>
            Another colour
            <input
              type="color"
              value={colour}
              onInput={(event) => pick(event.currentTarget.value)}
            />
          </label>
        </Sheet>
      )}
    </div>
  );
}
