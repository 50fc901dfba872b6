// The score to beat. The server's `best` cannot say which game set it, or what it was before.

import { isOnPhone } from "sixto";
import type { GameView, Rules } from "../api/types.ts";
import { Kept } from "./kept.ts";

const records = new Kept<{ best?: number; beaten?: number; gameId?: string; heardAt: number }>("solo-best");

/** The default rules, from this phone's last solo game with no house rules. Until then no best is celebrated. */
export const soloRules = new Kept<Rules>("solo-rules");

/** Nothing, if this phone has never heard it. */
export const soloRecord = () => records.get("own");

/** The server's `best` may lag behind this phone's. */
export function noteSoloBest(best?: number): void {
  const held = soloRecord();
  const isNews = best !== undefined && best > (held?.best ?? -Infinity);
  records.set("own", { ...(isNews ? { best } : held), heardAt: Date.now() });
}

export function countsForSoloBest({ id, seats, rules, result, daily }: GameView): boolean {
  if (isOnPhone(id)) return false;
  const hasLeft = ["away", "resigned"].includes(seats[0]?.status ?? "");
  const isToTheEnd = result !== undefined && result.reason !== "abandoned" && !hasLeft;
  return seats.length === 1 && !daily && isToTheEnd && JSON.stringify(rules) === JSON.stringify(soloRules.get("usual"));
}

export const soloTotal = ({ seats }: GameView) => seats[0]?.score?.total ?? 0;

export const isAboveSoloBest = (view: GameView) => soloTotal(view) > (soloRecord()?.best ?? -Infinity);

/** Only once every other game is in the record. */
export function noteSoloResult(view: GameView): void {
  if (!isAboveSoloBest(view)) return;
  records.set("own", { best: soloTotal(view), beaten: soloRecord()?.best, gameId: view.id, heardAt: Date.now() });
}
