// The review of a finished game, at #/review/{game}/{place}.

import type { Get } from "sixto";
import { useFollowed } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import type { GameView, Schemas } from "../../api/types.ts";
import type { Address } from "../../app/router.ts";
import { seenBy } from "../../one-phone/reviews.tsx";
import { Kept } from "../../state/kept.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { placeIn, reviewIn } from "./place.ts";
import { Steps } from "./steps.tsx";

/** A review is dear and counts towards the rate limit, so the last one is kept until the client's next release. */
const kept = new Kept<{ id: string; release: string; review: Schemas["Review"]; view: GameView }>("review");
const release = import.meta.url;

export function Review({ argument: id, detail: place }: Address) {
  const { gameId, seat } = reviewIn(id);
  const held = () =>
    kept.get("last")?.id === id && kept.get("last")?.release === release ? kept.get("last") : undefined;

  async function read(get: Get) {
    if (held()) return;
    const review = await get("GET /v1/games/{gameId}/review", { gameId, seat });
    const known = await sixto.game(gameId).held();
    const view = known?.result && known.turns?.[0]?.number === 1
      ? known
      : await get("GET /v1/games/{gameId}", { gameId, after: 0 });
    kept.set("last", { id, release, review, view });
  }

  const { error, refresh } = useFollowed(read);
  const { view, review } = held() ?? {};
  if (view && review) return <Steps view={seenBy(view, seat)} review={review} first={placeIn(place)} />;
  return (
    <Page title={t("review.title")} back={`#/games/${gameId}`}>
      <Loading error={error} />
      {error && <Button kind="primary" onClick={refresh}>{t("review.loadAgain")}</Button>}
    </Page>
  );
}
