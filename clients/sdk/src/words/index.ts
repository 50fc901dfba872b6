// The entry `sixto/words`. The main entry does not import it, so an app with its own sentences carries none of these.

import compiled from "../generated/catalogues.ts";
import { type Catalogue, type Words, wordsFrom } from "./bare.ts";

export type { Catalogue, Words };
export { previewScore, type ScorePreview } from "./preview.ts";

const catalogues: Record<string, Catalogue> = compiled;

/** Those that have a catalogue. */
export const languages: readonly string[] = Object.keys(catalogues);

/**
 * @param locale a tag such as `de-AT`. A language without a catalogue gets English.
 * @param own the app's own texts, which come before the library's.
 */
export function wordsFor(locale: string, own: Catalogue = {}): Words {
  // Android writes `de_AT`.
  const tag = locale.replace(/_/g, "-");
  const widestFirst = languages.filter((one) => `${tag}-`.toLowerCase().startsWith(`${one}-`.toLowerCase()));
  const isSpoken = widestFirst.length > 0 || Object.keys(own).length > 0;
  const texts = Object.assign({}, catalogues.en, ...widestFirst.map((one) => catalogues[one]), own);
  return wordsFrom(isSpoken ? tag : "en", texts);
}
