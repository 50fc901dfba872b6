import type { TextKey } from "../generated/catalogues.ts";

export type Values = Record<string, string | number | boolean | undefined>;

/** Texts by the keys of `en.json`, each a function of its placeholders, as `@messageformat/core` compiles them. */
export type Catalogue = { [Key in TextKey]?: (values: Values) => string };

export interface Language {
  /** For dates. */
  locale: string;
  say(key: TextKey, values?: Values): string;
  /** For a key that is made of a value from the server, which may be newer than the catalogues. */
  sayIfKnown(key: string, values?: Values): string | undefined;
}
