// The story of a review, or its decisions one at a time, by buttons and arrow keys.

import { useState } from "preact/hooks";
import type { GameView, Schemas } from "../../api/types.ts";
import { go } from "../../app/router.ts";
import { rewound } from "../../game/scenes.ts";
import { reviewTitle } from "../../one-phone/reviews.tsx";
import { t } from "../../text/language.ts";
import { Button, Tool } from "../../ui/buttons.tsx";
import { useArrowKeys } from "../../ui/hooks.ts";
import { Page } from "../../ui/page.tsx";
import { answer, DecisionPage } from "./decision.tsx";
import { isWorthALook, type Tried } from "./findings.ts";
import { addressOf, type Place, stepTo, STORY } from "./place.ts";
import { type Draft, secondTry } from "./second-try.tsx";
import { Story } from "./story.tsx";

export function Steps({ view, review, first }: { view: GameView; review: Schemas["Review"]; first: Place }) {
  const decisions = review.turns;
  const [{ step, isTrying, tried }, setPlace] = useState<Place & { tried?: Tried }>(
    decisions[first.step] ? first : STORY,
  );
  const [draft, setDraft] = useState<Draft>({ colors: [] });
  /** The steps whose answer has been shown, and is not hidden again. */
  const [answered] = useState(() => new Set<number>());
  useArrowKeys((by) => goTo(step + by));

  function show(place: Place, tried?: Tried) {
    setPlace({ ...place, tried });
    setDraft({ colors: [] });
    scrollTo(0, 0);
    history.replaceState(history.state, "", addressOf(view, place));
  }

  function goTo(next: number) {
    if (next < -1 || next >= decisions.length) return;
    const place = answered.has(next) ? { step: next, isTrying: false } : stepTo(decisions, next);
    // The story is a page of its own, and the browser's "Back" leads to it from any decision.
    if (next < 0 || step < 0) go(addressOf(view, place));
    else show(place);
  }

  const [decision, title] = [decisions[step], view.you.companions ? reviewTitle(view) : t("review.title")];
  if (!decision) {
    return (
      <Page title={title} back={`#/games/${view.id}`} kind="wide">
        <Story view={view} review={review} />
      </Page>
    );
  }
  if (!isTrying) answered.add(step);

  // A seat's status is that of the end of the game, so it is left out.
  const before = rewound(view, decision.turn, []);
  const then = { ...before, seats: before.seats.map((seat) => ({ ...seat, status: "" })) };
  const slip = decisions.findIndex((decision, at) => at > step && isWorthALook(decision));
  const buttons = [
    <Tool
      kind="button arrow"
      icon="back"
      label={t(step > 0 ? "review.previous" : "review.toStory")}
      onClick={() => goTo(step - 1)}
    />,
    <Button kind="primary" onClick={() => goTo(slip)}>{t(slip < 0 ? "review.toStory" : "review.nextSlip")}</Button>,
    <Tool
      kind="button arrow"
      icon="forward"
      label={t("review.next")}
      off={!decisions[step + 1]}
      onClick={() => goTo(step + 1)}
    />,
  ];
  const parts = isTrying
    ? secondTry(then, decision, { draft, setDraft, finish: (tried) => show({ step, isTrying: false }, tried) })
    : { ...answer(then, decision, t("review.step", { step: step + 1, all: decisions.length }), tried), buttons };
  return (
    <Page title={title} back={addressOf(view, STORY)} kind="wide playing review">
      <DecisionPage then={then} {...parts} />
    </Page>
  );
}
