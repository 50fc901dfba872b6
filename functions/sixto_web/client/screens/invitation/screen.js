// What the link /join/{code} opens.

/** @import { Invite } from "../../api/types.js" */
import { getInvite, joinGame } from "../../api/calls.js";
import { Refusal, serverNow } from "../../api/http.js";
import { publicNameNote } from "../../people/public-name.js";
import { fetchDefaults } from "../../state/defaults.js";
import { keep } from "../../state/games.js";
import { poll } from "../../state/poll.js";
import { entered, session } from "../../state/session.js";
import { observed } from "../../state/storage.js";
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
  /** @type {{ invite?: Invite, refusal?: string }} */
  const heard = observed({});
  fetchDefaults(left);

  async function load() {
    try {
      heard.invite = await getInvite(code);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      heard.refusal = error.explain(wording);
    }
    return /** @type {const} */ ("done");
  }
  const loadAgain = poll(load, left);

  async function join() {
    await task.run(async () => {
      await becomePlayer(entered.name);
      go(`#/games/${keep(await joinGame(code))}`, { replace: true });
    });
    if (task.isRefused) loadAgain("now");
  }

  /** @param {Invite} invite */
  function answer({ status, gameId, expiresAt }) {
    const player = session()?.player;
    if (status === "cancelled") {
      return [h("p.notice", {}, Date.parse(expiresAt) <= serverNow() ? t.invitation.over : t.wasCancelled), elsewhere()];
    }
    if (gameId) return [h("a.button.primary", { href: `#/games/${gameId}` }, t.invitation.open)];
    const bringOver = h("a.text-link", { href: `#/sign-in/${encodeURIComponent(code)}` }, t.invitation.bringOver);
    if (status !== "lobby") return [alert(task.failure) || h("p.notice", {}, t.invitation.started), elsewhere(), bringOver];
    return [
      form(
        join,
        player
          ? h("p.centered", {}, t.invitation.as(isolated(player.name)))
          : nameField(entered.name, (typed) => (entered.name = typed)),
        publicNameNote(),
        alert(task.failure),
        button(t.invitation.join, { kind: "primary", off: task.isBusy }),
      ),
      bringOver,
    ];
  }

  return () => {
    const { invite, refusal } = heard;
    return page(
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
          h("p", {}, t.seatsTaken(invite.seatsTaken + (invite.seatsHeld ?? 0), invite.seatCount)),
          terms(invite),
        ),
      invite
        ? answer(invite)
        : refusal
          ? [alert(refusal), h("a.button", { href: "#/code" }, t.screens.inviteCode)]
          : loading(),
    );
  };
}

function elsewhere() {
  return h("a.button", { href: "#/" }, t.invitation.ownGame);
}
