import { useState } from "preact/hooks";
import { openRoom, ownName } from "../../connection/guest.ts";
import type { NewRoom } from "../../generated/room.ts";
import { classes } from "../../ui/classes.ts";
import { Fold, Problem } from "../../ui/fields.tsx";
import { useSubmit } from "../../ui/forms.ts";
import { NameField } from "../parts.tsx";
import { RoomFields } from "../RoomFields.tsx";
import { navigate, roomPath } from "../routes.ts";
import styles from "./Home.module.css";

export function HostForm() {
  const [settings, setSettings] = useState<NewRoom>({});
  const { onSubmit, busy, refusal } = useSubmit(async () => {
    navigate(roomPath(await openRoom(ownName.value, settings)));
  });
  const summary = [settings.public ? "Listed" : "By code only", settings.passcode && "passcode"];
  return (
    <form class={classes("card stack", styles.way)} onSubmit={onSubmit}>
      <h2>Start the night</h2>
      <div class={styles.entry}>
        <NameField problem={null} />
        <button type="submit" class="button primary" disabled={busy}>
          Host a room
        </button>
      </div>
      <Problem text={refusal?.message} />
      <Fold title="Room options" summary={summary.filter(Boolean).join(", ")}>
        <RoomFields settings={settings} onChange={setSettings} />
      </Fold>
    </form>
  );
}
