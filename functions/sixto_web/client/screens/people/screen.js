// The people whom the player has played, and those they have blocked.

/** @import { BlockedPlayer, Opponent } from "../../api/types.js" */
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
  fetchPeople(left);

  /** @param {BlockedPlayer} person */
  const blockedRow = (person) =>
    h(
      "li.line.person",
      { key: person.id },
      avatar({ playerId: person.id, name: person.name }),
      h("span.name", {}, isolated(person.name)),
      button(t.people.unblock, { off: unblocking.isBusy, onclick: () => unblocking.run(() => setBlocked(person, false)) }),
    );

  return () => {
    const [list, blocked] = [opponentList(), blocks()];
    if (!list || !blocked) return page({ title: t.screens.people }, loading());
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
        blocked.length > 0 ? h("ul.stack", {}, blocked.map(blockedRow)) : h("p.muted", {}, t.people.noBlocks),
      ),
    );
  };
}

/** @param {Opponent} opponent */
const opponentRow = ({ id, name, played, won, lost }) =>
  h(
    "li",
    { key: id },
    h(
      "a.line.person",
      { href: `#/players/${id}` },
      avatar({ playerId: id, name }),
      h("div", {}, h("p.name", {}, isolated(name)), h("p.muted", {}, t.people.record(played, won, lost))),
      icon("arrow"),
    ),
  );
