// The player's calendar: the phone's zone with the server's clock. A date is written as the API does, 2027-01-05.

import { computed } from "@preact/signals";
import { DAY_MS, tickingNow } from "../state/time.ts";
import { day } from "../text/format.ts";

const dateAtGreenwich = (time: number) => new Date(time).toISOString().slice(0, 10);

export const dateAt = (time: number) => dateAtGreenwich(time - new Date(time).getTimezoneOffset() * 60_000);

export const today = computed(() => dateAt(tickingNow()));

export const dayBefore = (date: string) => dateAtGreenwich(Date.parse(date) - DAY_MS);

/** The latest first. */
export const daysBefore = (date: string, count: number) =>
  Array.from({ length: count }, (_, back) => dateAtGreenwich(Date.parse(date) - (back + 1) * DAY_MS));

export const dateInWords = (date: string) => day(`${date}T12:00`);
