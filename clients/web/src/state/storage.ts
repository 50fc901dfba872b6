// The browser's storage, which the screen follows. What it refuses to store lasts as long as the page.

import { signal } from "@preact/signals";
import { isSpare } from "sixto";

export const SESSION_KEY = "sixto_session";
export const GUESTS_KEY = "sixto_guests";

const unsaved = new Map<string, string>();
const changes = signal(0);
const changed = () => changes.value = changes.peek() + 1;

addEventListener("storage", changed);

export const texts = {
  getItem: (key: string) => unsaved.get(key) ?? orElse(() => localStorage.getItem(key), null),
  /** False if it will not outlast the page. */
  setItem(key: string, text: string): boolean {
    unsaved.set(key, text);
    const save = () => orElse(() => (localStorage.setItem(key, text), unsaved.delete(key)), false);
    // Kept results and reviews make way, as they do for what the library stores.
    return save() || texts.getAllKeys().filter(isSpare).some((spare) => (texts.removeItem(spare), save()));
  },
  removeItem(key: string): void {
    unsaved.delete(key);
    orElse(() => localStorage.removeItem(key), undefined);
  },
  getAllKeys: () => [...new Set([...unsaved.keys(), ...orElse(() => Object.keys(localStorage), [])])],
};

export const stored = {
  get<Value>(key: string): Value | undefined {
    changes.value;
    return orElse(() => JSON.parse(texts.getItem(key) ?? "null"), null) ?? undefined;
  },
  set(key: string, value: unknown): boolean {
    const [before, text] = [texts.getItem(key), JSON.stringify(value)];
    const isSaved = texts.setItem(key, text);
    if (text !== before) changed();
    return isSaved;
  },
  delete(key: string): void {
    if (texts.getItem(key) === null) return;
    texts.removeItem(key);
    changed();
  },
  keys(prefix: string): string[] {
    changes.value;
    return texts.getAllKeys().filter((key) => key.startsWith(prefix));
  },
};

function orElse<Value>(attempt: () => Value, fallback: Value): Value {
  try {
    return attempt();
  } catch {
    return fallback;
  }
}
