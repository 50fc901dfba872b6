// How to play. Opened from a game it shows that game's numbers, and otherwise the default ones.

import type { ComponentChildren } from "preact";
import { useHeldView } from "../../api/hooks.ts";
import type { Schemas } from "../../api/types.ts";
import type { Address } from "../../app/router.ts";
import { usual } from "../../state/server.ts";
import { points } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Page } from "../../ui/page.tsx";
import { MarkFigure, PointsTable, SheetFigure } from "./figures.tsx";

export function Rules({ argument: gameId }: Address) {
  const { view, isKnown } = useHeldView(gameId);
  const back = view && `#/games/${gameId}`;
  return (
    <Page title={t("screens.rules")} back={back}>
      {isKnown && <Steps {...(view ?? usual).rules} />}
      <a class="button primary" href={back ?? "#/play"}>{t(view ? "rules.backToGame" : "rules.play")}</a>
    </Page>
  );
}

function Steps(rules: Schemas["Rules"]) {
  const step = (heading: string, text: string, figure?: ComponentChildren) => (
    <li>
      <p>
        <b>{`${heading} `}</b>
        {text}
      </p>
      {figure}
    </li>
  );
  const needs = rules.marksBeforeTarget > 0 ? ` ${t("rules.targetNeeds", { count: rules.marksBeforeTarget })}` : "";
  const example = t("rules.scoreExample", { points: points(rules.points[3] ?? 0) });
  return (
    <>
      <ol class="card steps">
        {step(t("rules.roll"), t("rules.rollDetail"))}
        {step(t("rules.mark"), t("rules.markDetail"), <MarkFigure />)}
        {step(t("rules.close"), t("rules.closeDetail") + needs, <SheetFigure {...rules} />)}
        {step(t("rules.score"), `${t("rules.scoreDetail")} ${example}`, <PointsTable table={rules.points} />)}
      </ol>
      <p class="muted small-print">{t("rules.houseRules", { turns: rules.maxTurns })} {t("rules.credit")}</p>
    </>
  );
}
