import { BookmarkPlus, Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { confirm } from "../../ui/confirm.tsx";
import { TextField, Toggle } from "../../ui/fields.tsx";
import { IconButton } from "../../ui/IconButton.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import type { Form } from "./draft.ts";
import { summary } from "./Options.tsx";
import { BUILT_IN, isLoaded, load, type Preset, remove, save, saved } from "./preset.ts";
import styles from "./setup.module.css";

export function Presets(form: Form) {
  const [saving, setSaving] = useState(false);
  const loader = (preset: Preset) => (
    <button type="button" aria-pressed={isLoaded(form, preset)} onClick={() => load(form, preset)}>
      <strong class="clip" dir="auto">
        {preset.name}
      </strong>{" "}
      <span class="clip muted">{summary(preset.timing)}</span>
    </button>
  );
  return (
    <>
      <ul class={styles.presets} aria-label="Presets">
        {BUILT_IN.map((preset) => (
          <li key={preset.name}>{loader(preset)}</li>
        ))}
        {saved.value.map((preset) => (
          <li key={`saved ${preset.name}`} class={styles.saved}>
            {loader(preset)}
            <IconButton
              icon={Trash2}
              label={`Remove ${preset.name}`}
              onClick={() => askToRemove(preset)}
            />
          </li>
        ))}
        <li class={styles.saver}>
          <button type="button" class="button quiet" onClick={() => setSaving(true)}>
            <BookmarkPlus /> Save as a preset
          </button>
        </li>
      </ul>
      {saving && <Saver form={form} onClose={() => setSaving(false)} />}
    </>
  );
}

async function askToRemove({ name }: Preset): Promise<void> {
  const question = { title: `Remove ${name}?`, detail: "The preset is deleted from this browser." };
  if (await confirm({ ...question, action: "Remove" })) remove(name);
}

function Saver({ form, onClose }: { form: Form; onClose: () => void }) {
  const [typed, setTyped] = useState("");
  const [withPlayers, setWithPlayers] = useState(false);
  const name = typed.trim();
  const replaces = saved.value.some((preset) => preset.name === name);
  const onSubmit = (event: Event) => {
    event.preventDefault();
    // The set-up form is around this one, and would start the clock.
    event.stopPropagation();
    save(form, name, withPlayers);
    onClose();
  };
  return (
    <Sheet title="Save as a preset" onClose={onClose}>
      <form class="stack" onSubmit={onSubmit}>
        <TextField
          label="Preset name"
          note={replaces ? "You have a preset of this name." : summary(form.draft)}
          value={typed}
          onChange={setTyped}
          maxLength={40}
          focused
        />
        <Toggle
          label="With these players"
          note="Their names, colours and own banks."
          value={withPlayers}
          onChange={setWithPlayers}
        />
        <button type="submit" class="button primary" disabled={!name}>
          {replaces ? "Replace" : "Save"}
        </button>
      </form>
    </Sheet>
  );
}
