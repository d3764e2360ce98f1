import { useEffect, useState } from "preact/hooks";
import { hosts } from "../../table/table.ts";
import { Banner } from "../../ui/Notice.tsx";
import { isolated } from "../../ui/words.ts";
import { nameOf, type Place } from "./place.ts";

/** A line that drops for less than this is not worth a word. */
const BLIP = 700;

/** Whatever stands between the players and the game, with the way out of it. */
export function Banners({ place }: { place: Place }) {
  return (
    <>
      {!place.connection.onDevice && <LostLine live={place.connection.live.value} />}
      <Paused place={place} />
      <Claims place={place} />
      <Unattended place={place} />
    </>
  );
}

function LostLine({ live }: { live: boolean }) {
  const [lost, setLost] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLost(!live), live ? 0 : BLIP);
    return () => clearTimeout(timer);
  }, [live]);
  return lost ? <Banner>Reconnecting… Nothing is lost.</Banner> : null;
}

function Paused({ place: { room, game, send } }: { place: Place }) {
  if (!room.match?.paused || game?.showsPause) return null;
  return (
    <Banner>
      The game is paused.
      {(room.match.seats.length > 0 || hosts(room)) && (
        <button type="button" class="button primary" onClick={() => send({ type: "resume" })}>
          Resume
        </button>
      )}
    </Banner>
  );
}

function Claims({ place: { room, send } }: { place: Place }) {
  const claimant = room.people.find(({ id, claims }) => claims && (hosts(room) || id === room.you));
  if (!claimant) return null;
  const wanted = isolated(nameOf(room, claimant.claims));
  if (!hosts(room)) {
    return (
      <Banner>
        You have asked the host for {wanted}’s place.
        <button type="button" class="button" onClick={() => send({ type: "claim" })}>
          Withdraw
        </button>
      </Banner>
    );
  }
  const answer = (approve: boolean) => () =>
    send({ type: "answer_claim", person: claimant.id, approve });
  return (
    <Banner>
      {isolated(claimant.name)} asks to carry on as {wanted}.
      <span class="row">
        <button type="button" class="button" onClick={answer(false)}>
          Refuse
        </button>
        <button type="button" class="button primary" onClick={answer(true)}>
          Allow
        </button>
      </span>
    </Banner>
  );
}

function Unattended({ place: { room, send } }: { place: Place }) {
  const players = room.match && !room.match.result ? room.match.players : [];
  const seat = players.findIndex(({ unattended }) => unattended);
  const player = players[seat];
  if (!player) return null;
  const present = room.people.filter(({ whereabouts }) => whereabouts === "here");
  return (
    <Banner>
      {isolated(player.name)} is away{player.stand_in && ", so a bot is playing their seat"}.
      {hosts(room) && (
        <span>
          <select
            aria-label={`Give ${player.name}’s seat to`}
            value=""
            onChange={({ currentTarget }) =>
              send({ type: "give_seat", seat, person: currentTarget.value })
            }
          >
            <option value="" disabled>
              Give the seat to…
            </option>
            {present.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </span>
      )}
    </Banner>
  );
}
