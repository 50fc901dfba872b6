// The way into the daily game, and back to it: no list of games has it.

import type { ComponentChildren } from "preact";
import { useFollowed, useHeldView } from "../api/hooks.ts";
import type { Day } from "../api/types.ts";
import { useGo } from "../app/router.ts";
import { MoveBadges } from "../screens/home/entry.tsx";
import { points } from "../text/format.ts";
import { t, wordFor } from "../text/language.ts";
import { Countdown } from "../ui/countdown.tsx";
import { Icon } from "../ui/icons.tsx";
import { Alert } from "../ui/notices.tsx";
import { type Task, useTask } from "../ui/task.ts";
import { dateInWords, today } from "./dates.ts";
import { begin, days, hasPlayedDaily, isStreakAtStake, readOpenDays, stillToPlay } from "./days.ts";

export function DailyCard({ leadsToEarlier = false }) {
  const task = useTask({ day_not_open: t("daily.notOpen"), invalid_request: t("daily.notOpen") });
  useFollowed(readOpenDays, { when: today.value });
  const day = days.get(today.value);
  return (
    <section class="felt daily-card" aria-label={t("daily.title")}>
      <DayRow key={today.value} date={today.value} title={t("daily.title")} task={task}>
        <Streak day={day} />
        {isStreakAtStake() && (
          <span class="pill warning">{t(day?.progress === "given_up" ? "daily.streakEnds" : "daily.keepStreak")}</span>
        )}
      </DayRow>
      {stillToPlay().map(({ date, gameId, closesAt }) => (
        <DayRow key={date} date={date} title={t(gameId ? "daily.unfinished" : "daily.saveStreak")} task={task}>
          <Countdown to={closesAt} />
        </DayRow>
      ))}
      {leadsToEarlier && hasPlayedDaily() && <a href="#/daily">{t("daily.earlier")}</a>}
      <Alert text={task.failure} />
    </section>
  );
}

function DayRow(
  { date, title, task, children }: { date: string; title: string; task: Task; children: ComponentChildren },
) {
  const go = useGo();
  const day = days.get(date);
  const { progress, gameId } = day ?? {};
  const number = useHeldView(gameId ?? "").view?.turn?.number;
  const standing = progress === "playing" && number ? t("turn", { number }) : day && standingOn(day);
  const action = wordFor("daily.actions", progress ?? "unknown");
  const open = () => task.run(async () => go(`#/games/${gameId ?? await begin(date)}`));
  return (
    <button class="line" type="button" aria-disabled={task.isBusy} onClick={open}>
      <span class="avatar">
        <Icon name={progress === "done" ? "check" : "calendar"} />
      </span>
      <span class="about">
        <b>{title}</b>
        <span class="muted">{[dateInWords(date), standing].filter(Boolean).join(" · ")}</span>
        <span class="badges">
          {children}
          <MoveBadges gameId={gameId} />
        </span>
      </span>
      {action ? <span class="button primary">{action}</span> : <Icon name="forward" />}
    </button>
  );
}

const standingOn = ({ total, progress }: Day) =>
  total === undefined ? wordFor("daily.progress", progress) : t("daily.done", { total: points(total) });

export const Streak = ({ day }: { day?: Day }) =>
  day && (
    <span class="pill">
      <Icon name="flame" />
      {day.streak > 0 ? t("daily.streak", { days: day.streak }) : t("daily.noStreak")}
    </span>
  );
