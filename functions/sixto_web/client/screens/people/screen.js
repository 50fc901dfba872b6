// The people whom the player has played, and those they have blocked.

/** @import { BlockedPlayer, Opponent } from "../../api/types.js" */
import { hasNamesake, lastPlayed } from "../../people/namesakes.js";
import { t } from "../../people/text.js";
import { blocks, fetchMoreOpponents, fetchPeople, isBlocked, opponentList, setBlocked } from "../../state/people.js";
import { isolated } from "../../text/format.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { loading, page } from "../../ui/page.js";
import { alert, button } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";

/** @type {import("../../router.js").Screen} */
export default function people({ left }) {
  const [paging, unblocking] = [new Task(), new Task()];
  const fetchAgain = fetchPeople(left);
  /**
   * Whoever is unblocked keeps their row until the player leaves: they may be no opponent yet.
   * @type {Map<string, BlockedPlayer>}
   */
  const listed = new Map();

  /** @param {BlockedPlayer} person */
  const unblock = (person) =>
    unblocking.run(async () => {
      await setBlocked(person, false);
      fetchAgain("now");
    });

  /** @param {BlockedPlayer} person */
  const blockedRow = (person) =>
    h(
      "li.line.person",
      { key: person.id },
      avatar({ playerId: person.id, name: person.name }),
      h("span.name", {}, isolated(person.name)),
      isBlocked(person.id)
        ? button(t.people.unblock, { off: unblocking.isBusy, onclick: () => unblock(person) })
        : h("span.pill.good", { role: "status" }, t.people.unblocked),
    );

  return () => {
    const [list, blocked] = [opponentList(), blocks()];
    if (!list || !blocked) return page({ title: t.screens.people }, loading());
    for (const person of blocked) listed.set(person.id, person);
    const opponents = list.opponents.filter(({ id }) => !isBlocked(id));
    return page(
      { title: t.screens.people },
      h(
        "section.card.stack",
        {},
        h("h2", {}, t.people.opponents),
        opponents.length > 0 ? h("ul.stack", {}, opponents.map(opponentRow)) : h("p.muted", {}, t.people.noOpponents),
        alert(paging.failure),
        list.nextCursor &&
          button(t.people.more, { kind: "quiet", off: paging.isBusy, onclick: () => paging.run(fetchMoreOpponents) }),
      ),
      h(
        "section.card.stack",
        {},
        h("h2", {}, t.people.blocks),
        alert(unblocking.failure),
        listed.size > 0 ? h("ul.stack", {}, [...listed.values()].map(blockedRow)) : h("p.muted", {}, t.people.noBlocks),
      ),
    );
  };
}

/** @type {(opponent: Opponent, index: number, opponents: Opponent[]) => import("../../ui/dom.js").Child} */
function opponentRow(opponent, _, opponents) {
  const { id, name, played, won, lost } = opponent;
  return h(
    "li",
    { key: id },
    h(
      "a.line.person",
      { href: `#/players/${id}` },
      avatar({ playerId: id, name }),
      h(
        "div",
        {},
        h("p.name", {}, isolated(name)),
        hasNamesake(opponent, opponents) && h("p.muted", {}, lastPlayed(opponent)),
        h("p.muted", {}, t.people.record(played, won, lost)),
      ),
      icon("arrow"),
    ),
  );
}
