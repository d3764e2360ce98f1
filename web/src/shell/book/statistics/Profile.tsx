import { useState } from "preact/hooks";
import type { HeadToHead, Split, Standing, StatisticsPage } from "../../../generated/book.ts";
import { Panel, Select, Tiles } from "../parts.tsx";
import { figure } from "../words.ts";
import { CueCharts } from "./Cue.tsx";
import { byMonth, byWeekday } from "./calendar.ts";
import { Columns } from "./charts.tsx";
import { Duels, Form, mostMetFirst, reversed, streakOf, winRate } from "./Standings.tsx";
import styles from "./statistics.module.css";

const FORMATS: Record<string, string> = {
  head_to_head: "One on one",
  teams: "Teams",
  free_for_all: "Free-for-all",
};

interface Props {
  page: StatisticsPage;
  standings: Standing[];
  pairs: HeadToHead[];
}

const countOf = (split?: Split) => ({ value: split?.played ?? 0, won: split?.wins ?? 0 });

/** One person at a time, in full. */
export function Profile({ page, standings, pairs }: Props) {
  const [chosen, choose] = useState("");
  const standing = standings.find(({ name }) => name === chosen) ?? standings[0];
  if (!standing) return null;
  const { name, by_month, by_weekday, by_format } = standing;
  const months = byMonth(Object.fromEntries(by_month.map((each) => [each.label, countOf(each)])));
  const days = byWeekday((day) => countOf(by_weekday.find(({ label }) => label === `${day}`)));
  const formats = by_format.map((s) => ({ label: FORMATS[s.label] ?? s.label, ...countOf(s) }));
  const duels = [...pairs, ...pairs.map(reversed)].filter(({ one }) => one === name);

  return (
    <Panel title="One player" wide>
      <div class={styles.whose}>
        <Select
          label="Player"
          value={name}
          among={standings.map((each) => [each.name, each.name])}
          onChange={choose}
        />
        <Form form={standing.form} />
      </div>
      <Tiles
        figures={{
          "Win rate": winRate(standing),
          Rating: standing.rating,
          Streak: streakOf(standing),
          "Best streak": figure(standing.best_streak),
        }}
      />
      <div class={styles.charts}>
        <CueCharts page={page} name={name} />
        <Columns title={`Wins by ${months.unit}`} columns={months.columns} />
        <Columns title="Wins by day" columns={days} />
        {page.snooker && <Columns title="Wins by format" columns={formats} />}
        {duels.length > 0 && (
          <figure class={styles.chart}>
            <figcaption>Against each opponent</figcaption>
            <Duels pairs={mostMetFirst(duels)} />
          </figure>
        )}
      </div>
    </Panel>
  );
}
