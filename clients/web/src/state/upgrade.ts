// Opens what version 1.0.0 stored under `sixto.{kind}.{id}`. A tab of it may still be open, or come back from its cache,
// and erases all such keys if it misses its session. So they are copied, and removed a week later.

import type { GameView, Schemas } from "../api/types.ts";
import { SESSION_KEY, stored } from "./storage.ts";

const OLD = "sixto.";
const WEEK_MS = 7 * 86_400_000;

/** What the library or the build has taken over. */
const OUTDATED = /:web:(review|defaults)\.last$/;

export function upgradeStorage(): void {
  stored.keys("sixto:").filter((key) => OUTDATED.test(key)).forEach(stored.delete);
  const entries = stored.keys(OLD).map((key) => {
    const [, kind = "", id = ""] = key.match(/^sixto\.([^.]*)\.?(.*)/) ?? [];
    return { key, kind, id };
  });
  const session = stored.get<Schemas["Session"]>(`${OLD}session.current`);
  if (!session) {
    for (const { key, kind, id } of entries) {
      if (kind === "ending") stored.set(`sixto:web:ending.${id}`, stored.get(key));
    }
    return dropOldStorage();
  }
  // This page drops the old keys when its session changes, so a session among them is the latest.
  if (!stored.set(SESSION_KEY, { playerId: session.player.id, token: session.token })) return;
  const shelf = `sixto:${session.player.id}:`;
  for (const { key, kind, id } of entries) {
    if (kind !== "move" && kind !== "refused") continue;
    const move = kind === "move" ? moveOf(id, stored.get(key)!) : { ...moveOf(id, {}), problem: stored.get(key) };
    if (stored.set(`${shelf}move:${move.id}`, move)) stored.delete(key);
  }
  const copiedAt = stored.get<number>(`${shelf}web:upgraded`);
  if (copiedAt) return void (Date.now() - copiedAt > WEEK_MS && dropOldStorage());
  for (const { key, kind, id } of entries) {
    const copy = stored.get(key) !== undefined && copyOf(shelf, kind, id, stored.get(key));
    if (copy) stored.set(...copy);
  }
  stored.set(`${shelf}web:upgraded`, Date.now());
}

export const dropOldStorage = (): void => stored.keys(OLD).forEach(stored.delete);

interface OldMove {
  turn?: number;
  roll?: number;
  reroll?: boolean;
  colors?: string[];
  /** Only a companion's move named it. */
  seat?: number;
}

function moveOf(gameId: string, { turn = 0, roll = 0, reroll, colors, seat }: OldMove) {
  const view = stored.get<{ view: GameView }>(`${OLD}view.${gameId}`)?.view;
  seat ??= view && (view.seats[view.you.seat]?.companionOf ?? view.you.seat);
  const id = [gameId, seat, turn, roll].join("-");
  return { id, gameId, seat, turn, roll, colors: reroll ? undefined : colors, at: Date.now() };
}

// deno-lint-ignore no-explicit-any
function copyOf(shelf: string, kind: string, id: string, value: any): [key: string, value: unknown] | undefined {
  if (kind === "session") return [`${shelf}web:player.own`, value.player];
  if (kind === "view") return [`${shelf}view:${id}`, { view: { turns: [], ...value.view }, isWhole: false }];
  if (kind === "list" && id === "active") return [`${shelf}list`, value];
  if (kind === "group") return [`${shelf}web:group.${id}`, value.group];
  if (kind === "clock") return ["sixto:skew", value];
  if (kind === "config") return [`sixto:web:config.${id}`, value];
  if (kind === "creating") return [`${shelf}key:${value.key}`, { call: callOf(id, value.request), at: value.at }];
  return ["cookie", "defaults", "review"].includes(kind) ? undefined : [`${shelf}web:${kind}.${id}`, value];
}

/** The call whose answer was lost, as the library names it, so that the same tap makes nothing twice. */
function callOf(path: string, request: string): string {
  const [, , groupId, what] = path.split("/");
  const body = JSON.parse(request);
  const route = what ? `/groups/{groupId}/${what}` : path === "/groups" ? path : body.speed ? "/matches" : "/games";
  return JSON.stringify([`POST /v1${route}`, { groupId, body }]);
}
