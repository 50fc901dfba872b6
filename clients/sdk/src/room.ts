// Kept results and reviews are large and can be read again, so they make way for whatever else is stored.

import type { Platform, Storage } from "./platform.ts";

const gameOf = (key: string) => /^.*:past:[^:]+:/.exec(key)?.[0];

/**
 * Whether one of the library's keys holds a kept result or review. If your own data shares the storage, you may remove
 * these keys when you need room. When the storage refuses a write, the library itself drops the oldest kept game of any
 * account and tries again, until none is left.
 *
 * `localStorage` holds about 5 million characters. Each row is the mean of 20 games, or 3 for the last, in
 * characters of JSON:
 *
 * | game | view | reviews | 20 such games |
 * |---|---|---|---|
 * | against one bot | 9,000 | 121,000 | 2.6 million |
 * | against five bots | 17,000 | 101,000 | 2.4 million |
 * | six people on one phone | 18,000 | 652,000 | 13 million |
 */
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
