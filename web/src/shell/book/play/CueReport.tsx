import type { Ball } from "../../../baize/balls.ts";
import { Chart, Figures, Panel, Report, ShareButton, Visits } from "../../../baize/Report.tsx";
import { inStandingOrder, type Summary } from "../../../baize/summary.ts";
import { dotted, duration } from "../../../baize/words.ts";
import type { Summary as Play, PlayPage } from "../../../generated/book.ts";
import { Fold } from "../../../ui/fields.tsx";
import { roughly } from "../../../ui/roughly.ts";
import { isolated, listed } from "../../../ui/words.ts";
import { outcome, shortDate } from "../words.ts";

/** The parts of a play's figures that are told here. The book has checked those not optional. */
interface Striker {
  best_break: number;
  fouls: number;
  time: number;
}

interface Snooker {
  sides: number[][];
  points?: number[];
  players: Striker[];
  frames: Frame[];
}

interface Frame {
  winner: number | null;
  scores: (number | null)[];
  visits?: Visit[];
}

interface Visit {
  seat: number;
  potted: { balls: Ball[]; points: number };
  penalty: { points: number } | null;
  scores: number[];
}

interface Century {
  players: (Striker & { potted: number; reds_missed: number })[];
}

export const isOfTheBaize = ({ play: { game }, figures }: PlayPage) =>
  (game === "snooker" && "frames" in figures) || (game === "century" && "first_out" in figures);

/** Snooker or Century, told from its figures alone, as a match from SnookerBee must be. */
export function CueReport({ page: { play, figures } }: { page: PlayPage }) {
  const match = play.game === "snooker" ? (figures as unknown as Snooker) : null;
  const summary = match ? ofSnooker(play, match) : ofCentury(play, figures as unknown as Century);
  const share = (
    <div class="row">
      <ShareButton label="Share result" name={play.game} summary={summary} />
    </div>
  );
  return (
    <Report summary={summary} actions={share}>
      <Panel title="Players">
        <Figures {...summary} />
      </Panel>
      {match && match.frames.length > 0 && (
        <Panel title="Frame by frame">
          {match.frames.map((frame, index) => (
            <FrameFold key={index} play={play} match={match} frame={frame} number={index + 1} />
          ))}
        </Panel>
      )}
    </Report>
  );
}

const sideName = ({ players }: Play, seats: number[] = []) =>
  listed(seats.map((seat) => isolated(players[seat]?.name ?? "")));

function told(play: Play, sides: number[][], figuresOf: (seat: number) => (string | number)[]) {
  const standings = inStandingOrder(
    sides.map((seats) => {
      const { score, rank } = play.players[seats[0] ?? 0] ?? {};
      return { seats, name: sideName(play, seats), score: Number(score), place: rank ?? 1 };
    }),
  );
  return {
    kicker: play.title,
    headline: outcome(play) || "Unfinished",
    footnote: dotted(shortDate(play.date), play.duration ? roughly(play.duration) : null),
    standings,
    players: standings
      .flatMap(({ seats }) => seats)
      .map((seat) => ({ name: sideName(play, [seat]), figures: figuresOf(seat) })),
  };
}

function ofSnooker(play: Play, { sides, points, players }: Snooker): Summary {
  const figuresOf = (seat: number) => {
    const { best_break = 0, fouls = 0, time = 0 } = players[seat] ?? {};
    const side = sides.findIndex((seats) => seats.includes(seat));
    return [
      play.players[seat]?.score ?? 0,
      points?.[side] ?? "–",
      best_break,
      fouls,
      duration(time),
    ];
  };
  const columns = ["Frames", "Points", "Best break", "Fouls", "Time"];
  return { ...told(play, sides, figuresOf), unit: "Frames", columns };
}

function ofCentury(play: Play, { players }: Century): Summary {
  const figuresOf = (seat: number) => {
    const { potted = 0, best_break = 0, reds_missed = 0, fouls = 0 } = players[seat] ?? {};
    return [potted, best_break, reds_missed, fouls];
  };
  const sides = players.map((_, seat) => [seat]);
  const columns = ["Pots", "Best break", "Reds missed", "Fouls"];
  return { ...told(play, sides, figuresOf), unit: "Score", columns };
}

function FrameFold(props: { play: Play; match: Snooker; frame: Frame; number: number }) {
  const { play, match, frame, number } = props;
  const { winner, scores, visits = [] } = frame;
  const summary = dotted(
    winner !== null && sideName(play, match.sides[winner]),
    !scores.includes(null) && scores.join("–"),
  );
  const lines = match.sides.map((seats, side) => ({
    name: sideName(play, seats),
    scores: [0, ...visits.map(({ scores }) => scores[side] ?? 0)],
  }));
  const rows = visits.map(({ seat, potted, penalty, scores }) => ({
    name: sideName(play, [seat]),
    ...potted,
    note: penalty ? `Foul, ${penalty.points}` : "",
    foul: penalty !== null,
    after: scores.join("–"),
  }));
  return (
    <Fold title={`Frame ${number}`} summary={summary} reveal={match.frames.length === 1}>
      {visits.length === 0 ? (
        <p class="muted small">Its visits were not recorded.</p>
      ) : (
        <>
          <Chart lines={lines} />
          <Visits visits={rows} />
        </>
      )}
    </Fold>
  );
}
