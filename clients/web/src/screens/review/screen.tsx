// The review of a finished game, at #/review/{game}/{place}.

import { signal } from "@preact/signals";
import type { Game } from "sixto";
import { useFollowed, useStore } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import type { GameView, Schemas } from "../../api/types.ts";
import type { Address } from "../../app/router.ts";
import { seenBy } from "../../one-phone/reviews.tsx";
import { t, words } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { placeIn, reviewIn } from "./place.ts";
import { Steps } from "./steps.tsx";

/** The story and the decisions are screens of their own, and nothing should flash between them. */
const last = signal<{ game: Game; seat?: number; review: Schemas["Review"] }>();

const canDraw = ({ result, turns }: GameView, review: Schemas["Review"]) =>
  result && review.turns.every(({ turn }) => turns?.[turn - 1]?.number === turn);

export function Review({ argument: id, detail: place }: Address) {
  const { gameId, seat } = reviewIn(id);
  const game = sixto.game(gameId);
  const { view, isGone } = useStore(game);
  const { value, error, refresh } = useFollowed(async () => {
    const review = await game.review(seat);
    last.value = { game, seat, review };
    return review;
  });
  const review = value ?? (last.value?.game === game && last.value.seat === seat ? last.value.review : undefined);
  if (view && review && canDraw(view, review)) {
    return <Steps view={seenBy(view, seat)} review={review} first={placeIn(place)} />;
  }
  return (
    <Page title={t("review.title")} back={`#/games/${gameId}`}>
      {isGone ? <Alert text={words.error({ code: "not_found" })} /> : <Loading error={error} />}
      {error && <Button kind="primary" onClick={refresh}>{t("review.loadAgain")}</Button>}
    </Page>
  );
}
