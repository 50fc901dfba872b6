// Numbers, times and names as the player reads them.

/** @import { Color, Occupant } from "../api/types.js" */
import { serverNow } from "../api/http.js";
import { language, t, wordFor } from "./language.js";

/** @type {[unit: string, seconds: number][]} */
const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} value */
export const points = (value) => (value < 0 ? `−${-value}` : `${value}`);

/**
 * The classes of a table's cell that shows points.
 * @param {number} value
 */
export const pointsClasses = (value) => [value < 0 && "minus", Math.abs(value) > 99 && "long"];

/** @param {number} value */
export const change = (value) => (value > 0 ? `+${value}` : value === 0 ? "±0" : points(value));

/** @type {(color: Color, number: number) => string} */
export const dieName = (color, number) => `${t.colors[color]} ${number}`;

/** @param {string[]} parts */
export const list = (parts) => new Intl.ListFormat(language).format(parts);

/**
 * @param {number} seconds
 * @param {"long" | "short"} [unitDisplay]
 * @param {number} [least] a unit is used from this many of it on
 */
export function duration(seconds, unitDisplay = "long", least = 1) {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size * least) ?? ["second", 1];
  return new Intl.NumberFormat(language, { style: "unit", unit, unitDisplay }).format(
    Math.floor(seconds / size),
  );
}

/** @param {string} deadline */
export function timeLeft(deadline) {
  const seconds = Math.max(0, Math.ceil((Date.parse(deadline) - serverNow()) / 1000));
  // "47 hours" says more than "1 day".
  return { text: t.timeLeft(duration(seconds, "short", 2)), isShort: seconds < 3600 };
}

/**
 * Set off from its sentence, so that a right-to-left name does not reorder it.
 * @param {string} name
 */
export const isolated = (name) => `\u2068${name}\u2069`;

/** @param {{ name: string }[]} people */
export const namesOf = (people) => list(people.map(({ name }) => isolated(name)));

/** @param {Pick<Occupant, "name" | "bot" | "formerMember"> | undefined} seat */
export function nameOf(seat) {
  if (!seat?.name) return seat?.formerMember ? t.formerMember : t.deletedPlayer;
  const bot = seat.bot && wordFor(t.bots, seat.bot);
  return bot ? bot + (seat.name.match(/ \d+$/) ?? "") : isolated(seat.name);
}

/**
 * Only a game on one phone allows this long for a move, and it shows no clock.
 * @param {number} seconds
 */
export const isFarOff = (seconds) => seconds > 60 * 86_400;

const locale = navigator.languages.find((tag) => tag.match(`^${language}-[A-Z]{2}$`)) ?? language;

/** @param {string | number} time */
export function day(time) {
  const date = new Date(time);
  const year = date.getFullYear() === new Date(serverNow()).getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { day: "numeric", month: "short", year }).replaceAll(" ", "\u00a0");
}

/** @param {string} time */
export const fullDate = (time) => new Date(time).toLocaleDateString(locale, { dateStyle: "long" });

/**
 * The day and the time, to the nearest minute.
 * @param {number} time
 */
export function moment(time) {
  const minute = Math.round(time / 60_000) * 60_000;
  return `${day(minute)}, ${new Date(minute).toLocaleTimeString(locale, { timeStyle: "short" })}`;
}

/**
 * The day on which a holiday ends, unless it is over: a kept view may be older than that.
 * @param {string | undefined} until
 */
export const holidayEnd = (until) => (until && Date.parse(until) > serverNow() ? day(until) : undefined);

/**
 * A sentence for each of these players who is on holiday.
 * @param {Occupant[]} seats
 */
export const holidaysOf = (seats) =>
  seats.flatMap((seat) => {
    const end = seat.status !== "resigned" && holidayEnd(seat.holidayUntil);
    return end ? [t.isOnHoliday(nameOf(seat), end)] : [];
  });
