// Each person on a shared phone has a symbol. They are drawn in ink, because the colours belong to the dice.

import type { GameView } from "../api/types.ts";
import { Drawing } from "../ui/icons.tsx";
import { partyOf } from "./party.ts";

const SYMBOLS = Object.values({
  sun:
    "M12 8a4 4 0 100 8 4 4 0 000-8zM12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M17.6 17.6L19 19M5 19l1.4-1.4M17.6 6.4L19 5",
  moon: "M10 3a9 9 0 1011 11A8 8 0 0110 3z",
  bolt: "M14 2L5 14h6l-1 8 9-12h-6z",
  cloud: "M7 19a4.5 4.5 0 01-.5-9 6 6 0 0111.5 1 4 4 0 010 8z",
  anchor: "M12 2.5a2 2 0 100 4 2 2 0 000-4zM12 6.5V21M8 10h8M4 14c1 9 15 9 16 0",
  crown: "M5 19L3 7l5.5 4.5L12 4l3.5 7.5L21 7l-2 12z",
});

/** It goes by the place in the party, so it stays the same from game to game. */
export const PartySymbol = ({ place }: { place: number }) => <Drawing kind="icon symbol" path={SYMBOLS[place]} />;

export function SymbolAt({ view, seat }: { view: GameView; seat: number }) {
  const place = partyOf(view).findIndex((one) => one.seat === seat);
  return view.you.companions && place >= 0 && <PartySymbol place={place} />;
}
