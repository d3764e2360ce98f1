import { type AnyBall, BALLS, PAINT } from "../../../baize/balls.ts";
import type { CenturyPlayer, SnookerPlayer, StatisticsPage } from "../../../generated/book.ts";
import { roughly } from "../../../ui/roughly.ts";
import { percent } from "../../../ui/words.ts";
import { Figures, Panel } from "../parts.tsx";
import { figure } from "../words.ts";
import { type Column, Columns } from "./charts.tsx";

const timeOf = ({ time }: { time: number }) => (time ? roughly(time) : "–");

/** The figures that only snooker and Century have. */
export function CueTables({ page: { snooker, century } }: { page: StatisticsPage }) {
  if (snooker) return <Breaks players={snooker.players} />;
  return century.length > 0 ? <Races players={century} /> : null;
}

function Breaks({ players }: { players: SnookerPlayer[] }) {
  return (
    <Panel title="Breaks and fouls" wide>
      <Figures
        label="Breaks and fouls"
        rows={players.toSorted((one, other) => other.best_break - one.best_break)}
        columns={{
          "Best break": ({ best_break }) => <strong>{best_break}</strong>,
          Fifties: ({ fifties }) => figure(fifties),
          Centuries: ({ centuries }) => figure(centuries),
          Pots: ({ pots }) => figure(Object.values(pots).reduce((sum, each) => sum + each, 0)),
          Fouls: ({ fouls }) => figure(fouls),
          "At the table": timeOf,
        }}
      />
    </Panel>
  );
}

function Races({ players }: { players: CenturyPlayer[] }) {
  return (
    <Panel title="The race" wide>
      <Figures
        label="The race"
        rows={players.toSorted((one, other) => other.first_out - one.first_out)}
        columns={{
          "First out": ({ first_out }) => <strong>{figure(first_out)}</strong>,
          "Left short": ({ left_short }) => figure(left_short),
          "Reds potted": ({ reds_potted }) => figure(reds_potted),
          "Reds missed": ({ reds_missed }) => figure(reds_missed),
          "Red rate": (each) => percent(each.reds_potted, each.reds_potted + each.reds_missed),
          "Best break": ({ best_break }) => best_break,
          Fouls: ({ fouls }) => figure(fouls),
          "At the table": timeOf,
        }}
      />
    </Panel>
  );
}

export function CueCharts({ page, name }: { page: StatisticsPage; name: string }) {
  const player = [...(page.snooker?.players ?? []), ...page.century].find((p) => p.name === name);
  if (!player) return null;
  return (
    <>
      <Columns title="Pots by ball" columns={byBall(BALLS, player.pots)} />
      <Columns title="Fouls by ball" columns={byBall(["white", ...BALLS], player.fouls_by_ball)} />
      {"breaks" in player && (
        <>
          <Columns title="Breaks, by tens" columns={byBand(player.breaks)} />
          <Columns title="Best break of each frame" columns={byBand(player.frame_bests)} />
        </>
      )}
    </>
  );
}

const byBall = (balls: AnyBall[], counts: Record<string, number>): Column[] =>
  balls.map((ball) => ({ label: ball, value: counts[ball] ?? 0, colour: PAINT[ball][0] }));

const byBand = (counts: number[]): Column[] =>
  counts.map((value, band) => {
    const least = band * 10 || 1;
    const name = band === counts.length - 1 ? `${least} or more` : `${least} to ${band * 10 + 9}`;
    return { label: band === counts.length - 1 ? `${least}+` : `${least}`, name, value };
  });
