/** @import { GroupResult } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { session } from "../state/session.js";
import { day, isolated, points } from "../text/format.js";
import { h } from "../ui/dom.js";
import { t } from "./text.js";

/**
 * One result, as an item of a `ul.group-results`. `extras` go below it.
 * @type {(result: GroupResult, ...extras: Child[]) => Child}
 */
export const resultCard = ({ id, endedAt, gameId, ranking }, ...extras) =>
  h(
    "li.card.group-result",
    { key: id },
    h("p.muted", {}, gameId ? day(endedAt) : `${day(endedAt)} · ${t.groups.onPaper}`),
    h(
      "ol",
      {},
      ranking.map((line) =>
        h(
          "li",
          { class: [line.memberId === session()?.player.id && "own"] },
          h("span", {}, `${line.rank}.`),
          h("span", {}, line.name ? isolated(line.name) : t.formerMember),
          h("span", {}, points(line.total)),
          h("span.muted", {}, t.groups.gained(line.points)),
        ),
      ),
    ),
    ...extras,
  );
