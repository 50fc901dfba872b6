// The place in a review. It is in the address, so a reload keeps it.

import type { GameView, ReviewedDecision } from "../../api/types.ts";
import { actingAs } from "../../one-phone/party.ts";
import { Kept } from "../../state/kept.ts";
import { isWorthALook } from "./findings.ts";

export interface Place {
  step: number;
  isTrying: boolean;
}

/** Any step that is no decision's shows the story. */
export const STORY: Place = { step: -1, isTrying: false };

/** Whether the player wants to try each slip again before its answer is shown. */
export const triesFirst = new Kept<boolean>("tries-first");

export function addressOf(view: GameView, { step, isTrying }: Place): string {
  const story = `#/review/${view.id}${actingAs(view) === undefined ? "" : `.${view.you.seat}`}`;
  return step < 0 ? story : `${story}/${step + 1}${isTrying ? "-try" : ""}`;
}

/** A companion's seat follows the game's id, after a dot. */
export function reviewIn(part: string) {
  const [gameId = "", seat] = part.split(".");
  return { gameId, seat: seat ? parseInt(seat, 10) : undefined };
}

export const placeIn = (part: string): Place => ({
  step: (parseInt(part, 10) || 0) - 1,
  isTrying: part.endsWith("-try"),
});

export function stepTo(decisions: ReviewedDecision[], step: number): Place {
  const decision = decisions[step];
  return { step, isTrying: Boolean(triesFirst.get("on") && decision && isWorthALook(decision)) };
}
