// What this phone knows of its groups, so that they open at once and without a connection.

/** @import { GroupView, ListedGroup } from "../api/types.js" */
import { isNotFound, Refusal } from "../api/http.js";
import { poll } from "../state/poll.js";
import { session } from "../state/session.js";
import { observed, Store } from "../state/storage.js";
import { getGroup, listGroups } from "./calls.js";

/** @type {Store<{ group: GroupView, etag: string }>} */
const groups = new Store("group");

/** @type {Store<ListedGroup[]>} */
const lists = new Store("groups");

/** The ids of the groups whose screen shows all games. Each game costs a read, so a poll asks for few. */
export const withAllGames = new Set();

/** @param {string} id */
export const keptGroup = (id) => groups.get(id)?.group;

export const myGroups = () => lists.get("mine");

/** @param {GroupView} group */
export const isOwner = (group) => group.ownerId === session()?.player.id;

/**
 * Keeps a group in its current season, and returns its id.
 * @param {GroupView} group
 */
export function keepGroup(group, etag = "") {
  const { id, name, members } = group;
  if (!session()) return id;
  groups.set(id, { group, etag });
  const [listed, all] = [{ id, name, memberCount: members.length }, myGroups() ?? []];
  lists.set("mine", all.some((one) => one.id === id) ? all.map((one) => (one.id === id ? listed : one)) : [...all, listed]);
  return id;
}

/** @param {string} id of a group that is deleted, or that the player is no longer in */
export function forgetGroup(id) {
  groups.delete(id);
  const all = myGroups();
  if (all) lists.set("mine", all.filter((one) => one.id !== id));
}

export async function fetchGroups() {
  const { groups: mine } = await listGroups();
  if (!session()) return;
  lists.set("mine", mine);
  for (const id of groups.ids()) if (!mine.some((one) => one.id === id)) groups.delete(id);
}

/**
 * Keeps `keptGroup(id)` up to date while a screen shows it.
 * @param {string} id
 * @param {AbortSignal} until
 * @param {(hasChanged: boolean) => Promise<unknown>} [alsoAsk] runs after each answer
 */
export function followGroup(id, until, alsoAsk) {
  /** @type {{ refusal?: Refusal | undefined }} */
  const heard = observed({});
  async function ask() {
    try {
      const { body, etag } = await getGroup(id, groups.get(id)?.etag, withAllGames.has(id) ? "" : "?running=8");
      if (body) keepGroup(body, etag);
      heard.refusal = undefined;
      await alsoAsk?.(Boolean(body));
      return body ? "changed" : "same";
    } catch (error) {
      if (isNotFound(error)) forgetGroup(id);
      if (error instanceof Refusal) heard.refusal = error;
      throw error;
    }
  }
  const askAgain = poll(ask, until, () => [10, 60]);
  return { refusal: () => heard.refusal, refresh: () => askAgain("now") };
}
