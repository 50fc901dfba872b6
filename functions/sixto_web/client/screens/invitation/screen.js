// What the link /join/{code} opens.

/** @import { Invite } from "../../api/types.js" */
import { getInvite, joinGame } from "../../api/calls.js";
import { Refusal } from "../../api/http.js";
import { keep } from "../../state/games.js";
import { poll } from "../../state/poll.js";
import { session } from "../../state/session.js";
import { changed } from "../../state/storage.js";
import { isolated } from "../../text/format.js";
import { scatteredDice } from "../../ui/dice.js";
import { h } from "../../ui/dom.js";
import { loading, page } from "../../ui/page.js";
import { alert, button, form, go, nameField } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { terms } from "../lobby/terms.js";
import { becomePlayer } from "../welcome/starting.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function invitation({ argument: code, left }) {
  const wording = { not_found: t.unknownInvite, game_over: t.wasCancelled };
  const task = new Task(wording);
  /** @type {Invite | undefined} */
  let invite;
  /** @type {string | undefined} */
  let refusal;
  let name = "";

  async function load() {
    try {
      invite = await getInvite(code);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error.explain(wording);
    }
    changed();
    return /** @type {const} */ ("done");
  }
  const loadAgain = poll(load, left);

  async function join() {
    await task.run(async () => {
      await becomePlayer(name);
      go(`#/games/${keep(await joinGame(code))}`, { replace: true });
    });
    if (task.isRefused) loadAgain("now");
  }

  /** @param {Invite} invite */
  function answer({ status }) {
    const player = session()?.player;
    if (status === "cancelled") return [h("p.notice", {}, t.wasCancelled), elsewhere()];
    if (status !== "lobby") {
      // Joining again is how somebody with a seat gets from the link to his game.
      const mayHaveSeat = Boolean(player) && !task.isRefused;
      const open =
        mayHaveSeat && button(t.invitation.open, { kind: "primary", off: task.isBusy, onclick: join });
      return [alert(task.failure) || h("p.notice", {}, t.invitation.started), open, elsewhere()];
    }
    return [
      form(
        join,
        player
          ? h("p.centered", {}, t.invitation.as(isolated(player.name)))
          : nameField(name, (typed) => (name = typed)),
        alert(task.failure),
        button(t.invitation.join, { kind: "primary", off: task.isBusy }),
      ),
    ];
  }

  return () =>
    page(
      { title: t.invitation.title },
      invite &&
        h(
          "section.felt.hero",
          {},
          scatteredDice([4, 6, 2, 5, 3, 1]),
          h(
            "h2.verdict",
            {},
            t.invitation.from(invite.hostName ? isolated(invite.hostName) : t.deletedPlayer),
          ),
          h("p", {}, t.seatsTaken(invite.seatsTaken, invite.seatCount)),
          terms(invite),
        ),
      invite
        ? answer(invite)
        : refusal
          ? [alert(refusal), h("a.button", { href: "#/code" }, t.screens.inviteCode)]
          : loading(),
    );
}

function elsewhere() {
  return h("a.button", { href: "#/" }, t.invitation.ownGame);
}
