// The way from a game back to its group, which may be gone, and from a group to watching its games.

import { isolated } from "../text/format.ts";
import { t } from "../text/language.ts";
import { ToolLink } from "../ui/buttons.tsx";
import { myGroups } from "./kept.ts";

type Game = { groupId?: string };

function knownName(id: string | undefined): string | undefined {
  const name = myGroups()?.find((group) => group.id === id)?.name;
  return name && isolated(name);
}

export const groupName = (id: string | undefined) => knownName(id) ?? t("groups.one");

const label = (id: string) => t("groups.to", { name: knownName(id) ?? "" }).trim();

export const GroupLink = ({ of: { groupId } }: { of: Game }) =>
  groupId && <a class="text-link" href={`#/group/${groupId}`}>{label(groupId)}</a>;

export const GroupTool = ({ of: { groupId } }: { of: Game }) =>
  groupId && <ToolLink href={`#/group/${groupId}`} icon="people" label={label(groupId)} />;

/** Where to set up the game after this one, so that it counts for the same group. */
export const groupSetUp = ({ groupId }: Game) => knownName(groupId) && `#/new/group/${groupId}`;

/** Nothing for a game on paper. */
export const WatchLink = ({ groupId, gameId }: { groupId: string; gameId?: string }) =>
  gameId && <a class="text-link" href={`#/group-game/${groupId}/${gameId}`}>{t("groups.watch")}</a>;
