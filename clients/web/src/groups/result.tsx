import type { ComponentChildren } from "preact";
import { playerId } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { day, isolated, points } from "../text/format.ts";
import { t } from "../text/language.ts";

export const ownClass = (memberId: string | undefined) => memberId === playerId.value ? "own" : "";

/** One result, as an item of a `ul.group-results`. Its children go below it. */
export const ResultCard = ({ of, children }: { of: Schemas["GroupResult"]; children?: ComponentChildren }) => (
  <li class="card group-result">
    <p class="muted">{day(of.endedAt)}{!of.gameId && ` · ${t("groups.onPaper")}`}</p>
    <ol>
      {of.ranking.map((line) => (
        <li class={ownClass(line.memberId)}>
          <span>{line.rank}.</span>
          <span>{line.name ? isolated(line.name) : t("formerMember")}</span>
          <span>{points(line.total)}</span>
          <span class="muted">{t("groups.gained", { count: line.points })}</span>
        </li>
      ))}
    </ol>
    {children}
  </li>
);
