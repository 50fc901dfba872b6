// What this phone remembers of its games beside their views, and starting one.

import { signal } from "@preact/signals";
import { sixto } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { setUpOnPhone, usesPhone } from "../on-phone/choosing.ts";
import { Kept } from "./kept.ts";
import { soloRules } from "./solo-best.ts";

/** Only a companion's names its `seat`. */
export interface Moment {
  turn: number;
  roll: number;
  seat?: number;
}

/** Marks that are chosen and not yet confirmed. */
export const drafts = new Kept<Moment & { colors: string[] }>("draft");
/** For each seat, the last turn whose marks the player has had on their screen. */
export const seenThrough = new Kept<number[]>("seen");
/** The last of the stand-in's turns whose notice the player has dismissed. */
export const standInRead = new Kept<number>("stand-in");
/** By "{game}.{seat}", the turn of the last reaction that was shown there. */
export const reactionsSeen = new Kept<number | "end">("reaction-seen");

export function keepOnlyGames(isWanted: (gameId: string) => boolean): void {
  for (const kind of [drafts, seenThrough, standInRead, reactionsSeen]) {
    kind.keepOnly((id) => isWanted(id.split(".")[0]!));
  }
}

/** The longest time for a move, allowed where nobody is kept waiting. */
export const NO_HURRY_SECONDS = 31_536_000;

export const isLive = ({ turnSeconds }: { turnSeconds: number }) => turnSeconds < 3600;

/** Its players must stay at hand, and no holiday stops its clock. */
export const isShort = ({ turnSeconds }: { turnSeconds: number }) => turnSeconds < 28_800;

const levels = new Kept<string>("level");
const newcomersLevel = signal("medium");

/** The level of bot that the player chose last. */
export const usualLevel = () => levels.get("usual") ?? newcomersLevel.value;

export function chooseLevel(level: string): void {
  levels.set("usual", newcomersLevel.value = level);
}

/** Gives the address of the new game. */
export async function setUpGame(body: Schemas["NewGame"], insteadOf?: Schemas["NewGame"]): Promise<string> {
  const { id, rules } = await sixto.call("POST /v1/games", { body, insteadOf: { body: insteadOf } });
  if (body.seats === 1 && Object.keys(body.rules ?? {}).length === 0) soloRules.set("usual", rules);
  return `#/games/${id}`;
}

/** With no bots it is a game alone. */
export const quickGame = (bots: string[]) => ({ seats: bots.length + 1, bots, turnSeconds: NO_HURRY_SECONDS });

export function playNow(bots: string[]): Promise<string> {
  if (bots[0]) chooseLevel(bots[0]);
  return (usesPhone() ? setUpOnPhone : setUpGame)(quickGame(bots));
}
