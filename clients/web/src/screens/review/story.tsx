import type { GameView, ReviewedDecision, Schemas } from "../../api/types.ts";
import { isSolo } from "../../game/outcome.ts";
import { change } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Switch } from "../../ui/forms.tsx";
import { ChancesGraph } from "./chances.tsx";
import { Chips, Grade, rollOf, when } from "./choices.tsx";
import { dearest } from "./findings.ts";
import { addressOf, stepTo, triesFirst } from "./place.ts";

/** The first page of a review: how the game went, and where it was dearest. */
export function Story({ view, review }: { view: GameView; review: Schemas["Review"] }) {
  const { turns: decisions, agreed, lost, luck, chances = [] } = review;
  if (decisions.length === 0) return <p class="card">{t("review.none")}</p>;
  const worst = dearest(decisions);
  const figure = (name: string, value: string, meaning: string) => (
    <div class="card">
      <dt>{name}</dt>
      <dd class="total">{value}</dd>
      <dd class="muted">{meaning}</dd>
    </div>
  );

  /** It shows only the player's own choice, so that a second try is still a puzzle. */
  function entry(decision: ReviewedDecision) {
    const [step, id] = [decisions.indexOf(decision), `dear-${decision.turn}-${decision.roll}`];
    const link = (label: string, isTrying: boolean) => (
      <a class="button" href={addressOf(view, { step, isTrying })} aria-describedby={id}>{label}</a>
    );
    return (
      <li class="card stack">
        <div class="line">
          <h3 id={id}>{when(decision)}</h3>
          <Grade grade={decision.grade} />
        </div>
        <div class="line">
          <Chips move={decision.yours} cost={decision.cost} dice={rollOf(view, decision).dice} />
        </div>
        <div class="buttons">{link(t("review.tryAgain"), true)}{link(t("review.showWhy"), false)}</div>
      </li>
    );
  }

  return (
    <>
      <div class="stack">
        {chances.length > 2 && <ChancesGraph view={view} chances={chances} dotted={worst.map(({ turn }) => turn)} />}
        <dl class="review-figures">
          {figure(t("review.lost"), `${Math.round(lost)}`, t("review.lostMeans"))}
          {figure(
            t("review.luck"),
            change(Math.round(luck)),
            t(isSolo(view) ? "review.luckAlone" : "review.luckMeans"),
          )}
        </dl>
        <p class="muted centered">{t("review.agreed", { agreed, all: decisions.length })}</p>
      </div>
      <div class="stack">
        {worst.length > 0 ? <h2>{t("review.dearest")}</h2> : <p class="card">{t("review.flawless")}</p>}
        {worst.length > 0 && <ol class="stack dearest">{worst.map(entry)}</ol>}
        <a class="button primary" href={addressOf(view, stepTo(decisions, 0))}>{t("review.goThrough")}</a>
        <Switch
          kind="tries-first"
          checked={Boolean(triesFirst.get("on"))}
          onPick={(isOn) => triesFirst.set("on", isOn)}
        >
          <span>{t("review.triesFirst")}</span>
        </Switch>
      </div>
    </>
  );
}
