import { storageFailed } from "./errors.ts";
import type { Platform, Storage } from "./platform.ts";
import { pastGames, withRoom } from "./room.ts";

/**
 * One player's part of the storage. Each thing has a key of its own, so that two tabs never overwrite each other's.
 * Its calls run in order, whatever order the storage would answer them in.
 */
export class Shelf {
  /** A late answer must not leave anything behind after a sign-out. */
  isClosed = false;
  private last: Promise<unknown> = Promise.resolve();
  private storage: Storage;

  constructor(private platform: Platform, private prefix: string) {
    this.storage = platform.storage;
  }

  /** Nothing, also if it cannot be read. */
  get<T>(key: string): Promise<T | undefined> {
    return this.inTurn(async () => JSON.parse(await this.storage.getItem(this.prefix + key) ?? "")).catch(() => {});
  }

  async keys(kind = ""): Promise<string[]> {
    const all = await this.inTurn(() => this.storage.getAllKeys()).catch(() => []);
    return all.filter((key) => key.startsWith(this.prefix + kind)).map((key) => key.slice(this.prefix.length));
  }

  async put(key: string, value: unknown): Promise<void> {
    const write = () => this.storage.setItem(this.prefix + key, JSON.stringify(value));
    await this.inTurn(() => withRoom(this.platform, write)).catch((cause) => {
      throw storageFailed(cause);
    });
  }

  /** For what the library can do without. */
  async note(key: string, value: unknown): Promise<void> {
    if (!this.isClosed) await this.put(key, value).catch(() => {});
  }

  async remove(key: string): Promise<void> {
    await this.inTurn(() => this.storage.removeItem(this.prefix + key)).catch(() => {});
  }

  /** Leaves so many of the finished games. */
  trimPast(most: number): void {
    this.inTurn(async () => {
      const games = await pastGames(this.storage, this.prefix);
      for (const key of games.slice(most).flat()) await this.storage.removeItem(key);
    });
  }

  private inTurn<T>(action: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(action);
    this.last = result.catch(() => {});
    return result;
  }
}
