// What this phone knows of the daily game's dates.

import type { Get } from "sixto";
import { sixto } from "../api/sixto.ts";
import type { Day } from "../api/types.ts";
import { Kept } from "../state/kept.ts";
import { isPast } from "../state/time.ts";
import { language } from "../text/language.ts";
import { dayBefore, today } from "./dates.ts";

/** By date, each with the player's date on which it was asked for. */
export const days = new Kept<Day & { askedOn: string }>("day");

export const keptDays = () => days.ids().sort().flatMap((date) => days.get(date) ?? []);

export async function readDay(get: Get, date: string): Promise<void> {
  const askedOn = today.value;
  days.set(date, { ...await get("GET /v1/daily/{date}", { date, language }), askedOn });
}

export async function begin(date: string): Promise<string> {
  const { id: gameId } = await sixto.call("POST /v1/daily/{date}", { date });
  const held = days.get(date);
  if (held?.progress === "not_begun") days.set(date, { ...held, progress: "playing", gameId });
  return gameId;
}

/** Beside today's: a game that is unfinished, and yesterday's if the streak hangs on it. */
export function stillToPlay(): Day[] {
  const [date, { streak = 0, progress = "" } = {}] = [today.value, days.get(today.value)];
  const hasEarlierStreak = streak > (progress === "done" ? 1 : 0);
  const savesStreak = (day: Day) => day.progress === "not_begun" && day.date === dayBefore(date) && hasEarlierStreak;
  return keptDays().filter((day) =>
    day.date !== date && !isPast(day.closesAt) && (day.progress === "playing" || savesStreak(day))
  );
}

/** The streak reaches yesterday, and today's game has not made it longer. */
export const isStreakAtStake = (): boolean =>
  days.get(dayBefore(today.value))?.progress === "done" && (days.get(today.value)?.progress ?? "done") !== "done";

export const hasPlayedDaily = () => keptDays().some(({ bestStreak, gameId }) => bestStreak > 0 || gameId);

export async function readOpenDays(get: Get): Promise<void> {
  const date = today.value;
  const [yesterday, others] = [dayBefore(date), stillToPlay().map((day) => day.date)];
  // Once a day, because another phone may have begun yesterday's game.
  const wanted = new Set([date, ...others, ...(days.get(yesterday)?.askedOn === date ? [] : [yesterday])]);
  for (const one of wanted) await readDay(get, one);
  days.keepOnly((kept) => kept === yesterday || wanted.has(kept));
}
