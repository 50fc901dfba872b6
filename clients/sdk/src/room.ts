// Kept results and reviews are large and can be read again, so they make way for whatever else is stored.

import type { Platform, Storage } from "./platform.ts";

const gameOf = (key: string) => /^.*:past:[^:]+:/.exec(key)?.[0];

/** Whether one of the library's keys is of a kept result or review, which an app may remove when it needs room. */
export const isSpare = (key: string): boolean => gameOf(key) !== undefined;

/** The keys of each kept game. The one that was opened last is first. */
export async function pastGames(storage: Storage, prefix: string): Promise<string[][]> {
  const keys = (await storage.getAllKeys()).filter((key) => key.startsWith(prefix) && isSpare(key));
  const games = [];
  for (const game of new Set(keys.map(gameOf))) {
    games.push({ at: Number(await storage.getItem(`${game}at`)), keys: keys.filter((key) => gameOf(key) === game) });
  }
  return games.sort((one, other) => other.at - one.at).map(({ keys }) => keys);
}

/** While the write is refused, the oldest kept game of any account goes. */
export async function withRoom({ storage, name }: Platform, write: () => unknown): Promise<unknown> {
  for (let games;;) {
    try {
      return await write();
    } catch (error) {
      const oldest = (games ??= await pastGames(storage, `${name}:`)).pop();
      if (!oldest) throw error;
      for (const key of oldest) await storage.removeItem(key);
    }
  }
}
