import { ArrowDownAZ, Lock } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import type { Hand, PlayerCard, Spin, Types } from "../../generated/draft.ts";
import { Fold } from "../../ui/fields.tsx";
import { sound, tune, vibrate } from "../../ui/sound.ts";
import { count } from "../../ui/words.ts";
import { Card, coachNote } from "./Card.tsx";
import styles from "./offer.module.css";
import { type Props, surname } from "./words.ts";

interface Offered extends Props {
  spin: Spin;
  hand: Hand;
  keep: boolean;
}

/** The cards of one spin. A pick cannot be taken back, so a card is chosen and then confirmed. */
export function Offer(props: Offered) {
  return props.hand.coaches.length > 0 ? <Coaches {...props} /> : <Players {...props} />;
}

function Players({ table, spin, hand, keep }: Offered) {
  const [only, setOnly] = useState<string | null>(null);
  const [byName, setByName] = useState(false);
  const [chosenId, choose] = useState<number>();
  const group = useId();

  const needs = (card: PlayerCard) => card.slots.map((slot) => slot.replace(/\d$/, ""));
  const blocked = hand.players.filter((card) => card.blocked);
  const shown = hand.players.filter(
    (card) => !card.blocked && (!only || needs(card).includes(only)),
  );
  if (byName) shown.sort((one, other) => one.name.localeCompare(other.name));
  const chosen = shown.find(({ id }) => id === chosenId);

  const card = (player: PlayerCard) => (
    <Card
      {...player}
      note={player.blocked ?? playerNote(player)}
      program={spin.program}
      programs={table.view.programs}
    />
  );
  return (
    <>
      <fieldset class={styles.filters} aria-label="Show only">
        {[...new Set(hand.players.flatMap(needs))].map((need) => (
          <button
            key={need}
            type="button"
            aria-pressed={need === only}
            onClick={() => setOnly(need === only ? null : need)}
          >
            {need}
          </button>
        ))}
        <button
          type="button"
          aria-label="Order by name"
          title="Order by name"
          aria-pressed={byName}
          onClick={() => setByName(!byName)}
        >
          <ArrowDownAZ size={18} />
        </button>
      </fieldset>
      <div key={only} class={styles.list}>
        <fieldset class={styles.cards} aria-label="Players">
          {shown.map((player) => (
            <Option
              key={player.id}
              group={group}
              checked={player === chosen}
              onChange={() => choose(player.id)}
            >
              {card(player)}
            </Option>
          ))}
        </fieldset>
        {blocked.length > 0 && (
          <Fold title="No room for" summary={count(blocked.length, "player")}>
            <ul class={styles.cards}>
              {blocked.map((player) => (
                <li key={player.id}>{card(player)}</li>
              ))}
            </ul>
          </Fold>
        )}
      </div>
      <div class={styles.dock}>
        {chosen ? (
          chosen.slots.map((slot) => (
            <Confirm
              key={slot}
              table={table}
              move={{ type: "pick", player: chosen.id, slot, keep }}
            >
              {keep && <Lock role="img" aria-label="Keep and" />}
              <span class="clip">Draft {chosen.slots.length === 1 && surname(chosen.name)}</span> at{" "}
              {slot}
            </Confirm>
          ))
        ) : (
          <p>{keep ? "Choose one, and keep this roster" : "Choose a player"}</p>
        )}
      </div>
    </>
  );
}

const playerNote = ({ season, partial }: PlayerCard) =>
  season === null ? "" : partial ? `Part of ${season}` : `${season}`;

function Coaches({ table, hand: { coaches } }: Offered) {
  const [chosenId, choose] = useState(coaches.length === 1 ? coaches[0]?.id : undefined);
  const chosen = coaches.find(({ id }) => id === chosenId);
  const group = useId();
  return (
    <>
      <div class={styles.list}>
        <fieldset class={styles.cards} aria-label="Coaches">
          {coaches.map((coach) => (
            <Option
              key={coach.id}
              group={group}
              checked={coach === chosen}
              onChange={() => choose(coach.id)}
            >
              <Card
                {...coach}
                number="HC"
                position={coach.grade ?? "Coach"}
                note={coachNote(coach)}
                programs={table.view.programs}
              />
            </Option>
          ))}
        </fieldset>
      </div>
      <div class={styles.dock}>
        {chosen ? (
          <Confirm table={table} move={{ type: "hire", coach: chosen.id }}>
            <span class="clip">Hire {chosen.name}</span>
          </Confirm>
        ) : (
          <p>Choose a head coach</p>
        )}
      </div>
    </>
  );
}

interface OptionProps {
  group: string;
  checked: boolean;
  onChange: () => void;
  children: ComponentChildren;
}

function Option({ group, children, ...radio }: OptionProps) {
  return (
    <label>
      <input type="radio" name={group} data-next {...radio} />
      {children}
    </label>
  );
}

interface ConfirmProps extends Props {
  move: Types["move"];
  children: ComponentChildren;
}

function Confirm({ table, move, children }: ConfirmProps) {
  const sign = () => {
    sound(...tune([392, 587], 0.07, { wave: "triangle" }));
    vibrate(20);
    table.play(move);
  };
  return (
    <button
      type="button"
      class="button primary large grow"
      disabled={table.match.paused || table.pending !== undefined}
      onClick={sign}
    >
      {children}
    </button>
  );
}
