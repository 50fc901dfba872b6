// Another player, at #/players/{id}, with the game in which they were met after it.

/** @import { Person } from "../../state/people.js" */
import { t as shared } from "../../people/text.js";
import { views } from "../../state/games.js";
import { fetchPeople, findPerson, isBlocked, opponentList, setBlocked } from "../../state/people.js";
import { isolated } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { loading, page } from "../../ui/page.js";
import { alert, button, confirm } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { report } from "./report.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function player({ argument: id, gameId, left }) {
  const task = new Task({ not_found: t.player.gone });
  const view = views.get(gameId)?.view;
  const back = view ? `#/games/${gameId}` : gameId ? "#/" : "#/people";
  const reportForm = report(id, view?.id);
  /** @type {Person | undefined} */
  let known;
  fetchPeople(left);

  /** @param {Person} person */
  async function block(person) {
    const question = t.player.blockQuestion(isolated(person.name));
    if (await confirm({ question, detail: t.player.blockDetail, yes: t.player.block }))
      task.run(() => setBlocked(person, true));
  }

  return () => {
    const person = (known = findPerson(id, gameId) ?? known);
    const frame = { title: t.player.title, back };
    if (!person) return page(frame, opponentList() ? alert(t.player.unknown) : loading());
    const record = opponentList()?.opponents.find((one) => one.id === id);
    const mayInvite = record || view?.turn || view?.result || (gameId && !view);
    return page(
      frame,
      h(
        "section.felt.hero",
        {},
        h("h2.verdict", {}, isolated(person.name)),
        record && h("p", {}, shared.people.record(record.played, record.won, record.lost)),
        isBlocked(id)
          ? h("p", { role: "status" }, t.player.isBlocked)
          : mayInvite && h("a.button.primary", { href: `#/new/${id}/${gameId}` }, shared.people.inviteAgain),
      ),
      alert(task.failure),
      isBlocked(id)
        ? button(shared.people.unblock, { off: task.isBusy, onclick: () => task.run(() => setBlocked(person, false)) })
        : button(t.player.block, { off: task.isBusy, onclick: () => block(person) }),
      reportForm(),
    );
  };
}
