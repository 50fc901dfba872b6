// The phone's own games, in databases that nothing else writes or erases.

import { signal } from "@preact/signals";
import { createStore, del, delMany, get, keys, set, setMany, values } from "idb-keyval";
import type { Storage } from "sixto";
import type { ListedGame } from "../api/types.ts";

const MOST_FINISHED = 1000;

/** As the rules have saved it. */
export interface Saved {
  listed: ListedGame;
  rematchId: string | null;
}

const games = createStore("sixto-phone-games", "games");
const shelf = createStore("sixto-phone-shelf", "shelf");

/** For the library's unsent moves and last views. */
export const phoneStorage: Storage = {
  getItem: async (key) => await get(key, shelf) ?? null,
  setItem: (key, value) => set(key, value, shelf),
  removeItem: (key) => del(key, shelf),
  getAllKeys: () => keys<string>(shelf),
};

/** The latest first. Missing until they are read. */
export const phoneGames = signal<ListedGame[]>();
export const isUnreadable = signal(false);

export async function readPhoneGames(): Promise<ListedGame[]> {
  const all = await Promise.resolve().then(() => values<Saved>(games)).catch(() => {});
  isUnreadable.value = !all;
  const lines = all?.map(({ listed }) => listed) ?? [];
  return phoneGames.value = lines.sort((one, other) => (other.updatedAt ?? "").localeCompare(one.updatedAt ?? ""));
}

export const loadGame = (id: string) => get<Saved>(id, games);

/** All or none. */
export const saveGames = (saved: Saved[]) => setMany(saved.map((one) => [one.listed.id, one]), games);

export const removeGame = (id: string) => del(id, games);

export const dropOldest = (all: ListedGame[]) =>
  delMany(all.filter(({ endedAt }) => endedAt).slice(MOST_FINISHED).map(({ id }) => id), games);
