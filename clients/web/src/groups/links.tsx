// The way from a game back to its group, which may be gone, and from a group to watching its games.

import { isolated } from "../text/format.ts";
import { t } from "../text/language.ts";
import { ToolLink } from "../ui/buttons.tsx";
import { myGroups } from "./kept.ts";

type Game = { groupId?: string; groupName?: string };

const ownGroup = ({ groupId }: Game) => myGroups()?.find(({ id }) => id === groupId);

function knownName(game: Game): string | undefined {
  const name = ownGroup(game)?.name ?? game.groupName;
  return name && isolated(name);
}

export const groupName = (game: Game) => knownName(game) ?? t("groups.one");

const label = (game: Game) => t("groups.to", { name: knownName(game) ?? "" }).trim();

export const GroupLink = ({ of }: { of: Game }) =>
  of.groupId && <a class="text-link" href={`#/group/${of.groupId}`}>{label(of)}</a>;

export const GroupTool = ({ of }: { of: Game }) =>
  of.groupId && <ToolLink href={`#/group/${of.groupId}`} icon="people" label={label(of)} />;

/** Where to set up the game after this one, so that it counts for the same group. */
export const groupSetUp = (game: Game) => ownGroup(game) && `#/new/group/${game.groupId}`;

/** Nothing for a game on paper. */
export const WatchLink = ({ groupId, gameId }: { groupId: string; gameId?: string }) =>
  gameId && <a class="text-link" href={`#/group-game/${groupId}/${gameId}`}>{t("groups.watch")}</a>;
