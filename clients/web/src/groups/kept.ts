// What this phone knows of its groups, so that they open at once and without a connection.

import type { Get } from "sixto";
import { slowing, useFollowed } from "../api/hooks.ts";
import { isRefusal, playerId } from "../api/sixto.ts";
import type { GroupView, Schemas } from "../api/types.ts";
import { Kept } from "../state/kept.ts";
import { wordsOf } from "../text/language.ts";
import { useTask, type Wording } from "../ui/task.ts";

/** Each game costs a read, so a poll asks for few. */
export const FEW_GAMES = 8;

const groups = new Kept<GroupView>("group");
const lists = new Kept<Schemas["ListedGroup"][]>("groups");

export const myGroups = () => lists.get("mine");

/** Those that this phone has opened. */
export const keptGroups = () => groups.ids().flatMap((id) => groups.get(id) ?? []);

export const isOwner = (group: GroupView) => group.ownerId === playerId.value;

/** Keeps a group in its current season. */
export function keepGroup(group: GroupView): GroupView {
  const { id, name, members } = group;
  const [listed, all] = [{ id, name, memberCount: members.length }, myGroups() ?? []];
  groups.set(id, group);
  lists.set(
    "mine",
    all.some((one) => one.id === id) ? all.map((one) => one.id === id ? listed : one) : [...all, listed],
  );
  return group;
}

/** For a group that is deleted, or that the player is no longer in. */
export function forgetGroup(id: string): void {
  const all = myGroups();
  groups.delete(id);
  if (all) lists.set("mine", all.filter((one) => one.id !== id));
}

export async function readGroups(get: Get): Promise<void> {
  const { groups: mine } = await get("GET /v1/groups");
  lists.set("mine", mine);
  groups.keepOnly((id) => mine.some((one) => one.id === id));
}

/** The library reads it again after each change to a group that this page makes. */
export function useGroup(groupId: string, withAllGames = false) {
  const { error } = useFollowed(async (get) => {
    try {
      return keepGroup(
        await get("GET /v1/groups/{groupId}", { groupId, running: withAllGames ? undefined : FEW_GAMES }),
      );
    } catch (error) {
      if (isRefusal(error, "not_found")) forgetGroup(groupId);
      throw error;
    }
  }, { pause: slowing(10, 60), when: withAllGames });
  return { group: groups.get(groupId), error };
}

export const useGroupTask = (wording?: Wording) => useTask({ ...wordsOf("groups.problems"), ...wording });
