// Numbers, times and names as the player reads them.

import { sixto } from "../api/sixto.ts";
import type { Occupant } from "../api/types.ts";
import { isPast } from "../state/time.ts";
import { language, locale, t, wordFor } from "./language.ts";

const UNITS = [["day", 86_400], ["hour", 3600], ["minute", 60]] as const;

export const points = (value: number) => value < 0 ? `−${-value}` : `${value}`;

/** The classes of a table's cell that shows points. */
export const pointsClasses = (value: number) => ({ minus: value < 0, long: Math.abs(value) > 99 });

export const change = (value: number) => value > 0 ? `+${value}` : value === 0 ? "±0" : points(value);

export const colorName = (color: string) => wordFor("colors", color) ?? color;

export const dieName = (color: string, number: number) => `${colorName(color)} ${number}`;

export const list = (parts: string[]) => new Intl.ListFormat(language).format(parts);

/** A unit is used from `least` of it on. */
export function duration(seconds: number, unitDisplay: "long" | "short" = "long", least = 1): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size * least) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay }).format(Math.floor(seconds / size));
}

/** "47 hours" says more than "1 day". */
export const timeLeft = (seconds: number) => t("timeLeft", { time: duration(Math.max(0, seconds), "short", 2) });

/** Set off from its sentence, so that a right-to-left name does not reorder it. */
export const isolated = (name: string) => `\u2068${name}\u2069`;

export const namesOf = (people: { name: string }[]) => list(people.map(({ name }) => isolated(name)));

export function nameOf(seat: Pick<Occupant, "name" | "bot" | "formerMember" | "hasAccount"> | undefined): string {
  if (!seat?.name) return t(seat?.formerMember ? "formerMember" : seat?.hasAccount ? "group.member" : "deletedPlayer");
  const bot = wordFor("bots", seat.bot);
  return bot ? bot + (seat.name.match(/ \d+$/) ?? "") : isolated(seat.name);
}

export function day(time: string | number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date(sixto.now()).getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year }).replaceAll(" ", "\u00a0");
}

export const fullDate = (time: string) => new Date(time).toLocaleDateString(locale, { dateStyle: "long" });

/** The day and the time, to the nearest minute. */
export function moment(time: number): string {
  const minute = Math.round(time / 60_000) * 60_000;
  return `${day(minute)}, ${new Date(minute).toLocaleTimeString(locale, { timeStyle: "short" })}`;
}

/** The day on which a holiday ends, unless it is over: a kept view may be older than that. */
export const holidayEnd = (until: string | undefined) => until && !isPast(until) ? day(until) : undefined;

/** A sentence for each of these players who is on holiday. */
export const holidaysOf = (seats: Occupant[]) =>
  seats.flatMap((seat) => {
    const day = seat.status !== "resigned" && holidayEnd(seat.holidayUntil);
    return day ? [t("isOnHoliday", { name: nameOf(seat), day })] : [];
  });
