// The other people whom this phone knows of.

import { useFollowed } from "../api/hooks.ts";
import { sixto } from "../api/sixto.ts";
import type { GameView, Schemas } from "../api/types.ts";
import { Kept } from "./kept.ts";
import { profiles } from "./profiles.ts";

export interface Person {
  id: string;
  name: string;
}

const opponentLists = new Kept<Schemas["OpponentList"]>("opponents");
const blockLists = new Kept<Person[]>("blocks");
let blocksChanged = 0;

export const opponentList = () => opponentLists.get("last");
export const blocks = () => blockLists.get("last");
export const isBlocked = (id: string) => Boolean(blocks()?.some((one) => one.id === id));

/** The list may be older than a block. */
export const openInvitations = () =>
  sixto.list.getSnapshot().list?.invitations?.filter(({ hostId }) => !isBlocked(hostId)) ?? [];

/** False until the server has answered, or failed to. */
export function usePeople(isWanted = true): boolean {
  const { value, error } = useFollowed(async (get) => {
    if (!isWanted) return;
    const before = blocksChanged;
    const [opponents, { blocks }] = await Promise.all([get("GET /v1/me/opponents"), get("GET /v1/me/blocks")]);
    opponentLists.set("last", opponents);
    if (before === blocksChanged) blockLists.set("last", blocks);
    return true;
  });
  return Boolean(value ?? error);
}

export async function fetchMoreOpponents(): Promise<void> {
  const held = opponentList();
  const next = await sixto.call("GET /v1/me/opponents", { cursor: held?.nextCursor });
  opponentLists.set("last", { ...next, opponents: [...(held?.opponents ?? []), ...next.opponents] });
}

export async function setBlocked({ id, name }: Person, isWanted: boolean): Promise<void> {
  await sixto.call(`${isWanted ? "PUT" : "DELETE"} /v1/me/blocks/{playerId}`, { playerId: id });
  blocksChanged++;
  const others = blocks()?.filter((one) => one.id !== id) ?? [];
  blockLists.set("last", isWanted ? [{ id, name }, ...others] : others);
}

/** The other people of a game. */
export function peopleIn(view: GameView | undefined): Person[] {
  const others = view ? [...view.seats.filter(({ seat }) => seat !== view.you.seat), ...(view.invited ?? [])] : [];
  return others.flatMap(({ playerId: id, name }) => id && name ? [{ id, name }] : []);
}

/** A name never comes from the address, which anybody can write. */
export const findPerson = (id: string, view?: GameView): Person | undefined =>
  [
    ...peopleIn(view),
    ...openInvitations().map(({ hostId, hostName }) => ({ id: hostId, name: hostName })),
    ...(opponentList()?.opponents ?? []),
    ...(blocks() ?? []),
    profiles.get("other"),
  ].find((one) => one?.id === id);
