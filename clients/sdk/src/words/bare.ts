// The entry `sixto/words/bare`, which has no catalogue. It is for an app that loads one language at a time.

import type { GameView, Schemas } from "../types.ts";
import { explainError } from "./errors.ts";
import type { Catalogue, Values } from "./language.ts";
import { explainReason } from "./reasons.ts";

export type { Catalogue };

/** Sentences for players. They are plain text that may hold users' text, so never show them as markup. */
export interface Words {
  /** For a `SixtoError`, a `Problem`, or anything else that was thrown. */
  error(error: unknown): string;
  /** For a reason of a hint or a review. Without the view, a rival is "Player 2". */
  reason(reason: Schemas["Reason"], view?: Pick<GameView, "seats">): string;
}

/** @param catalogue with every text of the library. */
export function wordsFrom(locale: string, catalogue: Catalogue): Words {
  const say = (key: string, values: Values = {}) => catalogue[key as keyof Catalogue]?.(values) as string;
  const language = { locale, say, sayIfKnown: say };
  return {
    error: (error) => explainError(language, error),
    reason: (reason, view) => explainReason(language, reason, view?.seats ?? []),
  };
}
