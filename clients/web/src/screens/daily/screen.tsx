// Today's daily game, and the way to those of earlier days.

import { useState } from "preact/hooks";
import { useFollowed } from "../../api/hooks.ts";
import type { Day } from "../../api/types.ts";
import { DailyCard } from "../../daily/card.tsx";
import { dateInWords, daysBefore, today } from "../../daily/dates.ts";
import { isPast } from "../../state/time.ts";
import { points } from "../../text/format.ts";
import { t, wordFor } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icons.tsx";
import { Loading, Page } from "../../ui/page.tsx";

const WEEK = 7;

export const Daily = () => (
  <Page title={t("daily.title")}>
    <DailyCard />
    <p class="muted centered">{t("daily.terms")}</p>
    <EarlierDays />
  </Page>
);

function EarlierDays() {
  const [count, setCount] = useState(WEEK);
  // Each date is a request, and a closed one no longer changes.
  const [closed] = useState(() => new Map<string, Day>());
  const { value: days, error } = useFollowed(async (get) => {
    const read: Day[] = [];
    for (const date of daysBefore(today.value, count)) {
      const day = closed.get(date) ?? await get("GET /v1/daily/{date}", { date });
      if (isPast(day.closesAt)) closed.set(date, day);
      read.push(day);
    }
    return read;
  }, { when: `${today.value} ${count}` });
  return (
    <section class="stack earlier-days">
      <h2>{t("daily.earlier")}</h2>
      {days && <ul class="card menu">{days.map(row)}</ul>}
      {days && days.length >= count
        ? <Button kind="quiet" onClick={() => setCount(count + WEEK)}>{t("daily.weekBefore")}</Button>
        : <Loading error={error} />}
    </section>
  );
}

function row(day: Day) {
  const date = <span class="name">{dateInWords(day.date)}</span>;
  if (!day.gameId) return <li key={day.date} class="line muted">{date}{t("daily.missed")}</li>;
  return (
    <li key={day.date}>
      <a class="line" href={`#/games/${day.gameId}`}>
        {date}
        {day.total === undefined
          ? wordFor("daily.progress", day.progress)
          : t("daily.total", { total: points(day.total) })}
        <Icon name="forward" />
      </a>
    </li>
  );
}
