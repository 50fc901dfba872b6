// What the turns of a game so far tell.

import type { GameView, PastTurn, Schemas } from "../api/types.ts";
import { seenThrough } from "./games.ts";

/** The answer to a set-up or a join has none, and the library then fetches them. */
export const hasTurns = ({ turn, turns }: GameView) => !turn || (turns?.at(-1)?.number ?? 0) >= turn.number;

const turnsOf = ({ turns = [] }: GameView, seat: number, decidedBy?: string) =>
  turns.filter(({ decisions }) =>
    decisions.some((one) => one.seat === seat && one.decidedBy === (decidedBy ?? one.decidedBy))
  );

export const stoodInTurns = (view: GameView) => turnsOf(view, view.you.seat, "stand_in").map((turn) => turn.number);

export const lastOwnTurn = (view: GameView) => turnsOf(view, view.you.seat, "player").at(-1)?.number ?? 0;

export const marksIn = (turn: PastTurn | undefined, seat: number) =>
  turn?.decisions.find((one) => one.seat === seat)?.marks ?? [];

/** What a seat has marked since the player's last move, or in its own last turn if it is behind. */
export function recentMarks(view: GameView, seat: number) {
  const turns = turnsOf(view, seat);
  const from = Math.min(lastOwnTurn(view), turns.at(-1)?.number ?? 0);
  return turns.filter((turn) => turn.number >= from).flatMap((turn) => marksIn(turn, seat));
}

/** The decisions that this phone has not shown yet. From now on they count as shown. */
export function takeUnseen(view: GameView): { turn: PastTurn; decisions: Schemas["PastDecision"][] }[] {
  const latest = view.seats.map(({ seat }) => turnsOf(view, seat).at(-1)?.number ?? 0);
  const wasPlayedElsewhere = Boolean(view.result) || lastOwnTurn(view) > 0;
  const seen = seenThrough.get(view.id) ?? (wasPlayedElsewhere ? latest : []);
  seenThrough.set(view.id, latest);
  return (view.turns ?? [])
    .map((turn) => ({ turn, decisions: turn.decisions.filter(({ seat }) => turn.number > (seen[seat] ?? 0)) }))
    .filter(({ decisions }) => decisions.length > 0);
}
