// A group's table, in this season or an earlier one.

/** @import { GroupView, TableRow } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { getSeason } from "../../groups/calls.js";
import { session } from "../../state/session.js";
import { observed } from "../../state/storage.js";
import { isolated, list } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { alert, select } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

/** @type {() => (group: GroupView) => Child} */
export function seasonTable() {
  const task = new Task(t.groups.problems);
  /** @type {{ earlier?: GroupView | undefined }} */
  const chosen = observed({});

  /** @type {(group: GroupView, season: number) => Child} */
  function seasons({ id, currentSeason }, season) {
    const numbers = Array.from({ length: currentSeason }, (_, back) => currentSeason - back);
    const options = numbers.map((number) => /** @type {const} */ ([`${number}`, t.groups.season(number)]));
    return select(t.group.season, options, `${season}`, (value) =>
      task.run(async () => (chosen.earlier = Number(value) === currentSeason ? undefined : await getSeason(id, Number(value)))),
    );
  }

  return (group) => {
    const { season, champions, formerChampions, table } = chosen.earlier ?? group;
    const isEmpty = table.every(({ played }) => played === 0);
    const hasGaps = table.some(({ rank }, above) => rank > above + 1);
    const former = formerChampions > 0 ? [t.group.formerChampions(formerChampions)] : [];
    const names = list([...champions.map(({ name }) => isolated(name)), ...former]);
    const heads = [t.group.member, t.group.played, t.group.won, t.points];
    return h(
      "section.card.stack",
      { key: "table" },
      h("div.line.table-head", {}, h("h2", {}, t.group.table), group.currentSeason > 1 && seasons(group, season)),
      alert(task.failure),
      names && h("p.line", {}, icon("cup"), t.group.champion(season - 1, names)),
      table.length > 0 &&
        h(
          "table.record.group-table",
          {},
          h("thead", {}, h("tr", {}, heads.map((head) => h("th", { scope: "col" }, head)))),
          h("tbody", {}, table.map((line) => row(line, !isEmpty))),
        ),
      hasGaps && h("p.muted", {}, t.group.gaps),
      isEmpty && h("p.muted", {}, chosen.earlier ? t.group.nonePlayed : t.group.howPoints),
    );
  };
}

/** @type {(line: TableRow, isRanked: boolean) => Child} */
const row = ({ rank, memberId, name, played, won, points }, isRanked) =>
  h(
    "tr",
    { key: memberId, class: [memberId === session()?.player.id && "own"] },
    h("th", { scope: "row" }, isRanked && `${rank}. `, isolated(name)),
    h("td", {}, played),
    h("td", {}, won),
    h("td", {}, h("b", {}, points)),
  );
