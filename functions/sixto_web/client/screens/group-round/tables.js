/** @import { GroupView, Round } from "../../api/types.js" */
import { session } from "../../state/session.js";
import { isolated, list } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { done } from "../../ui/parts.js";
import { t } from "./text.js";

/**
 * How a round was dealt: its tables, and who was left out.
 * @type {(round: Round, group: GroupView) => import("../../ui/dom.js").Child[]}
 */
export function tables({ games, leftOut }, group) {
  const nameOf = (/** @type {string} */ id) => isolated(group.members.find((one) => one.id === id)?.name ?? t.formerMember);
  return [
    done(t.round.dealt),
    leftOut.length > 0 &&
      h("div.card.stack", {}, h("h2", {}, t.round.leftOut(list(leftOut.map(nameOf)))), h("p.muted", {}, t.round.why)),
    ...games.map(({ id, members }, index) =>
      h(
        "section.card.stack",
        { key: id },
        h("h2", {}, t.round.table(index + 1)),
        h("p", {}, list(members.map(nameOf))),
        members.includes(session()?.player.id ?? "") && h("a.button.primary", { href: `#/games/${id}` }, t.round.play),
      ),
    ),
    h("a.button", { href: `#/group/${group.id}` }, t.groups.back),
  ];
}
