import type { ComponentChildren } from "preact";
import { listClubs } from "../../../connection/book/clubs.ts";
import { Loading } from "../../../ui/Notice.tsx";
import { ShareSheet } from "../../../ui/ShareSheet.tsx";
import { Sheet } from "../../../ui/Sheet.tsx";
import { count } from "../../../ui/words.ts";
import type { Place } from "../../room/place.ts";
import { Failed, useAnswer, useWork } from "../Answer.tsx";
import { linkTo, OWN, ofClub, type Volume } from "../shelf.ts";
import { longDate } from "../words.ts";
import { drawRecap, headline } from "./card.ts";

const TITLE = "The night’s recap";

interface Props {
  volume: Volume;
  /** Left out, the latest. */
  night?: string;
  title?: string;
  children?: ComponentChildren;
  onClose: () => void;
}

export function Recap({ volume, night, title = volume.club?.name, children, onClose }: Props) {
  const asked = useAnswer(volume.source, { type: "recap", night });
  const page = asked.value;
  if (asked.error || !page?.night) {
    const none = (
      <p class="muted">No game has been finished yet. The recap comes after the first.</p>
    );
    return (
      <Sheet title={TITLE} onClose={onClose}>
        {asked.error ? <Failed to={asked} /> : page ? none : <Loading />}
      </Sheet>
    );
  }
  const date = longDate(page.night);
  return (
    <ShareSheet
      title={TITLE}
      name={`game-night-${page.night}`}
      alt={`${date}: ${count(page.plays.length, "game")}. ${headline(page)}.`}
      draw={(theme) => drawRecap(page, title || "Game night", date, theme)}
      version={JSON.stringify(page)}
      onClose={onClose}
    >
      {children}
    </ShareSheet>
  );
}

/** From the club's book if the room is a club, and otherwise from one's own. */
export function RoomRecap({ place, onClose }: { place: Place; onClose: () => void }) {
  const { room } = place;
  const found = useWork(async () => {
    const clubs = room.club ? await listClubs() : [];
    return clubs.map(ofClub).find(({ club }) => club?.code === room.code) ?? OWN;
  }, [room.code]);
  if (!found.value) {
    return (
      <Sheet title={TITLE} onClose={onClose}>
        {found.error ? <Failed to={found} /> : <Loading />}
      </Sheet>
    );
  }
  return (
    <Recap volume={found.value} title={room.name} onClose={onClose}>
      <a class="button" href={linkTo(found.value, "boards")}>
        Open the book
      </a>
    </Recap>
  );
}
