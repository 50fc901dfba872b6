// Values as they stand in a sentence.

/** Sets users' text off from its sentence, so that right-to-left writing does not reorder it. */
export const isolated = (text: string): string => `\u2068${text}\u2069`;

/** With a real minus sign. */
export const signed = (value: number | undefined): string | undefined => value?.toString().replace("-", "−");

/** In the phone's time zone. */
export function moment(time: string, locale: string): string | undefined {
  const date = new Date(time);
  if (Number.isNaN(date.getTime())) return undefined;
  const parts = { year: "numeric", month: "long", day: "numeric", hour: "numeric", minute: "2-digit" } as const;
  try {
    return date.toLocaleString(locale, parts);
  } catch {
    // A malformed locale must not hide the error that is being explained.
    return date.toLocaleString(undefined, parts);
  }
}
