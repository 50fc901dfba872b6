// The player's language and its texts. A page loads one catalogue, and keeps it until it is loaded again.

import { type Catalogue, type Words, wordsFrom } from "sixto/words/bare";
import type { Texts } from "../generated/texts.ts";
import { Kept } from "../state/kept.ts";

type Own = Partial<Record<string, (values?: object) => string>>;
type Groups<Key> = Key extends `${infer Head}.${infer Rest}` ? Head | `${Head}.${Groups<Rest>}` : never;
/** What several keys begin with, up to a dot. */
type Group = Groups<keyof Texts>;
type Under<Head extends string, Key = keyof Texts> = Key extends `${Head}.${infer Rest}` ? Rest : never;

const CATALOGUES = import.meta.glob<{ default: { own: Own; library: Catalogue } }>("../words/*.json");

export const LANGUAGES = Object.keys(CATALOGUES).map((path) => path.slice("../words/".length, -".json".length));

const choices = new Kept<string>("language", "phone");

/** Empty if the player goes by the browser's. */
export const chosenLanguage = () => choices.get("chosen") ?? "";

export function chooseLanguage(chosen: string): void {
  choices.set("chosen", chosen);
  // With neither, a reload would lose the page. The choice then holds from the next visit.
  if (navigator.onLine || navigator.serviceWorker?.controller) location.reload();
}

const wanted = [chosenLanguage(), ...navigator.languages.map((tag) => tag.toLowerCase().replace(/-.*/, ""))];
export const language = wanted.find((one) => LANGUAGES.includes(one)) ?? "en";

/** The language with the browser's region for it, for dates. */
export const locale = navigator.languages.find((tag) => tag.match(`^${language}-[A-Z]{2}$`)) ?? language;

let own: Own;
/** The library's sentences, for errors and the coach's reasons. */
export let words: Words;

export async function loadLanguage(): Promise<void> {
  const { default: catalogue } = await CATALOGUES[`../words/${language}.json`]!();
  own = catalogue.own;
  words = wordsFrom(locale, catalogue.library);
  document.documentElement.lang = language;
}

export const t = <Key extends keyof Texts>(key: Key, ...[values]: Texts[Key]): string => own[key]!(values);

/** The API's lists may gain values that this client has no word for. */
export const wordFor = (group: Group, value: string | undefined, values?: object): string | undefined =>
  own[`${group}.${value}`]?.(values);

/** All texts of a group, in the catalogue's order: the options of a choice, or the parts of a question. */
export function wordsOf<Head extends Group>(group: Head, values?: object) {
  const names = Object.keys(own).flatMap((key) => key.startsWith(`${group}.`) ? key.slice(group.length + 1) : []);
  return Object.fromEntries(names.map((name) => [name, wordFor(group, name, values)])) as Record<Under<Head>, string>;
}
