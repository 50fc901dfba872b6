// The entry `sixto/words`. The main entry does not import it, so an app with its own sentences carries none of these.

import type { GameView, Schemas } from "../types.ts";
import { explainError } from "./errors.ts";
import { type Catalogue, languageFor } from "./language.ts";
import { explainReason } from "./reasons.ts";

export { type Catalogue, languages } from "./language.ts";
export { previewScore, type ScorePreview } from "./preview.ts";

/** Sentences for players. They are plain text that may hold users' text, so never show them as markup. */
export interface Words {
  /** For a `SixtoError`, a `Problem`, or anything else that was thrown. */
  error(error: unknown): string;
  /** For a reason of a hint or a review. Without the view, a rival is "Player 2". */
  reason(reason: Schemas["Reason"], view?: Pick<GameView, "seats">): string;
}

/**
 * @param locale a tag such as `de-AT`. A language without a catalogue gets English.
 * @param own the app's own texts, which come before the library's.
 */
export function wordsFor(locale: string, own: Catalogue = {}): Words {
  const language = languageFor(locale, own);
  return {
    error: (error) => explainError(language, error),
    reason: (reason, view) => explainReason(language, reason, view?.seats ?? []),
  };
}
