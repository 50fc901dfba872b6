import type { GameView } from "../api/types.ts";
import { rewound } from "../game/scenes.ts";
import { hasTurns } from "../state/history.ts";

/**
 * The game as anybody round a shared phone may see it: with no mark of a turn that is still open.
 * Nothing until its turns are known, since only they tell which marks those are.
 */
export function withoutOpenMarks(view: GameView): GameView | undefined {
  const { turns = [], waitingFor, you } = view;
  const open = turns.find(({ complete }) => !complete);
  if (you.companions && !hasTurns(view)) return undefined;
  if (!you.companions || !open) return view;
  return {
    ...rewound(view, open.number, []),
    waitingFor,
    turns: turns.map((turn) => turn.complete ? turn : { ...turn, decisions: [], removedDice: [] }),
  };
}
