// Which catalogue a text comes from.

import compiled, { type TextKey } from "../generated/catalogues.ts";

type Values = Record<string, string | number | boolean | undefined>;

/** Texts by the keys of `en.json`, each a function of its placeholders, as `@messageformat/core` compiles them. */
export type Catalogue = { [Key in TextKey]?: (values: Values) => string };

export interface Language {
  /** For dates. */
  locale: string;
  say(key: TextKey, values?: Values): string;
  /** For a key that is made of a value from the server, which may be newer than the catalogues. */
  sayIfKnown(key: string, values?: Values): string | undefined;
}

const catalogues: Record<string, Catalogue> = compiled;

/** Those that have a catalogue. */
export const languages: readonly string[] = Object.keys(catalogues);

export function languageFor(wanted: string, own: Catalogue): Language {
  // Android writes `de_AT`.
  const locale = wanted.replace(/_/g, "-");
  const widestFirst = languages.filter((tag) => `${locale}-`.toLowerCase().startsWith(`${tag}-`.toLowerCase()));
  const texts = Object.assign({}, catalogues.en, ...widestFirst.map((tag) => catalogues[tag]));
  const say = (key: string, values: Values = {}) => (own[key as TextKey] ?? texts[key])?.(values);
  const isSpoken = widestFirst.length > 0 || Object.keys(own).length > 0;
  return { locale: isSpoken ? locale : "en", say, sayIfKnown: say };
}
