// A finished game, one decision at a time, at #/review/{game}.

/** @import { Review, ReviewedDecision } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { getGame, getReview } from "../../api/calls.js";
import { views } from "../../state/games.js";
import { keepWithTurns } from "../../state/history.js";
import { reading } from "../../state/reading.js";
import { observed } from "../../state/storage.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { loading, page } from "../../ui/page.js";
import { alert, button } from "../../ui/parts.js";
import { agrees, comparison, otherSheets } from "./decision.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function review({ argument: id, left }) {
  const place = observed({ step: 0 });
  /** @type {Review | undefined} */
  let compared;
  const game = reading(async () => {
    compared ??= await getReview(id);
    const held = views.get(id)?.view;
    if (!held?.result || !held.turns) await keepWithTurns(id, (after) => getGame(id, after));
    return { ...compared, view: views.get(id)?.view };
  }, left);

  /** @type {(decisions: ReviewedDecision[]) => Child} */
  function steps(decisions) {
    const differences = decisions.flatMap((one, step) => (agrees(one) || step === place.step ? [] : [step]));
    const jump = differences.find((step) => step > place.step) ?? differences[0];
    /** @type {(to: number, label: string, kind: string) => Child} */
    const arrow = (to, label, kind) => {
      const onclick = () => decisions[to] && (place.step = to);
      const props = { type: "button", class: [kind], "aria-label": label, "aria-disabled": !decisions[to], onclick };
      return h("button.button", props, icon("back"));
    };
    return h(
      "div.controls.review-steps",
      {},
      arrow(place.step - 1, t.review.previous, "backward"),
      button(jump !== undefined && jump < place.step ? t.review.firstDifference : t.review.nextDifference, {
        kind: "primary",
        off: jump === undefined,
        onclick: () => (place.step = jump ?? place.step),
      }),
      arrow(place.step + 1, t.review.next, "forward"),
    );
  }

  return () => {
    const frame = { title: t.review.title, back: `#/games/${id}` };
    if (!game.answer?.view) return page(frame, alert(game.refusal?.explain()) || loading());
    const { view, turns: decisions, agreed } = game.answer;
    const decision = decisions[place.step];
    if (!decision) return page(frame, h("p.card", {}, t.review.none));
    return page(
      { ...frame, kind: "wide playing review" },
      h(
        "div.board",
        {},
        h("p.agreed", {}, t.review.agreed(agreed, decisions.length)),
        comparison(view, decision, t.review.step(place.step + 1, decisions.length)),
        steps(decisions),
      ),
      h("div.beside", {}, h("p.muted", {}, t.review.legend), otherSheets(view, decision)),
    );
  };
}
