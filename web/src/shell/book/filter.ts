import type { Scope } from "../../generated/book.ts";
import { dayOf } from "../../ui/words.ts";

export const PERIODS = {
  all: "All time",
  week: "7 days",
  month: "30 days",
  year: "This year",
  last_year: "Last year",
  between: "Between…",
};

/** As it is chosen on the screen. Empty text leaves a part open. */
export interface Filter {
  game: string;
  player: string;
  period: keyof typeof PERIODS;
  since: string;
  until: string;
  /** How far the history has been leafed through. */
  skip: number;
}

export const EVERYTHING: Filter = {
  game: "",
  player: "",
  period: "all",
  since: "",
  until: "",
  skip: 0,
};

export const narrows = ({ game, player, period }: Filter) =>
  Boolean(game || player || period !== "all");

export function scopeOf(filter: Filter): Scope {
  const [since, until] = daysOf(filter);
  return { game: filter.game || null, players: filter.player ? [filter.player] : [], since, until };
}

function daysOf({ period, since, until }: Filter): (string | null)[] {
  const today = new Date();
  const year = today.getFullYear();
  const last = (days: number) =>
    dayOf(new Date(year, today.getMonth(), today.getDate() - days + 1));
  // A year that is still being typed reads 0002, then 0020.
  const whole = (day: string) => (/^[1-9]\d{3}-/.test(day) ? day : null);
  return {
    all: [null, null],
    week: [last(7), null],
    month: [last(30), null],
    year: [`${year}-01-01`, `${year}-12-31`],
    last_year: [`${year - 1}-01-01`, `${year - 1}-12-31`],
    between: [whole(since), whole(until)],
  }[period];
}
