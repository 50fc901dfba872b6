import type { Problem } from "../types.ts";
import { isolated, moment } from "./format.ts";
import type { Language } from "./language.ts";

export function explainError(language: Language, error: unknown): string {
  const { code, decidedBy, errors, retryAfter, banReason, bannedUntil } = factsOf(error);
  if (decidedBy === "stand_in") return language.say("cause.stand_in");
  if (code === "invalid_request" && /(^|\.)name$/.test(errors?.[0]?.field ?? "")) return language.say("cause.bad_name");
  const end = bannedUntil && moment(bannedUntil, language.locale);
  const values = {
    retry: retry(language, retryAfter),
    hasEnd: Boolean(end),
    end,
    hasReason: Boolean(banReason),
    reason: banReason && isolated(banReason),
  };
  return language.sayIfKnown(`error.${code}`, values) ?? language.say("unknown.error");
}

/** By shape and not by class, since an error may have been through JSON or an app's store. */
function factsOf(error: unknown): Partial<Problem> {
  const thrown: Partial<Problem> & { problem?: Problem } = Object(error);
  return { ...thrown, ...thrown.problem };
}

/** Rounds up, so that nobody comes back too early. */
function retry({ say }: Language, seconds = 0): string {
  if (seconds > 7200) return say("retry.hours", { count: Math.ceil(seconds / 3600) });
  if (seconds >= 60) return say("retry.minutes", { count: Math.ceil(seconds / 60) });
  return seconds > 0 ? say("retry.seconds", { count: seconds }) : say("retry.later");
}
