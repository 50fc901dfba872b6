// The other people whom this phone knows of.

/** @import { BlockedPlayer, OpponentList } from "../api/types.js" */
import { block, listBlocks, listOpponents, unblock } from "../api/calls.js";
import { lists, views } from "./games.js";
import { poll } from "./poll.js";
import { profiles } from "./profiles.js";
import { Store } from "./storage.js";

/** @typedef {{ id: string, name: string }} Person */

/** @type {Store<OpponentList>} */
const opponentLists = new Store("opponents");
/** @type {Store<BlockedPlayer[]>} */
const blockLists = new Store("blocks");
let blocksChanged = 0;

export const opponentList = () => opponentLists.get("last");
export const blocks = () => blockLists.get("last");
export const invitations = () => lists.get("active")?.invitations ?? [];

/** @param {string} id */
export const isBlocked = (id) => Boolean(blocks()?.some((one) => one.id === id));

/**
 * Returns the way to ask again.
 * @param {AbortSignal} until
 */
export function fetchPeople(until) {
  async function ask() {
    const before = blocksChanged;
    const [opponents, { blocks }] = await Promise.all([listOpponents(), listBlocks()]);
    if (until.aborted) return "done";
    opponentLists.set("last", opponents);
    if (before !== blocksChanged) return "same";
    blockLists.set("last", blocks);
    return "done";
  }
  return poll(ask, until);
}

export async function fetchMoreOpponents() {
  const held = opponentList();
  const next = await listOpponents(held?.nextCursor);
  opponentLists.set("last", { ...next, opponents: [...(held?.opponents ?? []), ...next.opponents] });
}

/** @type {(person: Person, isWanted: boolean) => Promise<void>} */
export async function setBlocked({ id, name }, isWanted) {
  await (isWanted ? block(id) : unblock(id));
  blocksChanged++;
  const others = blocks()?.filter((one) => one.id !== id) ?? [];
  blockLists.set("last", isWanted ? [{ id, name }, ...others] : others);
  if (isWanted) invitations().forEach(({ hostId, gameId }) => hostId === id && dropInvitation(gameId));
}

/** @param {string} gameId */
export function dropInvitation(gameId) {
  const list = lists.get("active");
  if (list) lists.set("active", { ...list, etag: "", invitations: invitations().filter((one) => one.gameId !== gameId) });
}

/**
 * The other people of a game that this phone holds.
 * @type {(gameId: string) => Person[]}
 */
export function peopleIn(gameId) {
  const view = views.get(gameId)?.view;
  const others = view ? [...view.seats.filter(({ seat }) => seat !== view.you.seat), ...(view.invited ?? [])] : [];
  return others.flatMap(({ playerId: id, name }) => (id && name ? [{ id, name }] : []));
}

/**
 * A name never comes from the address, which anybody can write.
 * @type {(id: string, gameId: string) => Person | undefined}
 */
export const findPerson = (id, gameId) =>
  [
    ...peopleIn(gameId),
    ...invitations().map(({ hostId, hostName }) => ({ id: hostId, name: hostName })),
    ...(opponentList()?.opponents ?? []),
    ...(blocks() ?? []),
    ...[profiles.get("other") ?? []].flat(),
  ].find((one) => one.id === id);
