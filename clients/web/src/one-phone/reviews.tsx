// Each person on a shared phone has a review of their own.

import type { GameView } from "../api/types.ts";
import { nameAt } from "../game/names.tsx";
import { addressOf, STORY } from "../screens/review/place.ts";
import { t } from "../text/language.ts";
import { partyOf } from "./party.ts";
import { SymbolAt } from "./symbols.tsx";

/** A finished game has no secrets, so every seat's view of it is the same. */
export const seenBy = (view: GameView, seat = partyOf(view)[0]?.seat ?? view.you.seat): GameView => ({
  ...view,
  you: { ...view.you, seat },
});

export const reviewTitle = (view: GameView) => t("onePhone.review", { name: nameAt(view, view.you.seat) });

export const ReviewLinks = ({ view }: { view: GameView }) => (
  <div class="buttons">
    {partyOf(view).map(({ seat }) => (
      <a class="button" href={addressOf(seenBy(view, seat), STORY)}>
        <SymbolAt view={view} seat={seat} />
        <span>{reviewTitle(seenBy(view, seat))}</span>
      </a>
    ))}
  </div>
);
