// An invitation from somebody whom the player has played.

/** @import { Invitation } from "../api/types.js" */
/** @import { Task } from "../ui/task.js" */
import { act, declineInvitation } from "../api/calls.js";
import { terms } from "../screens/lobby/terms.js";
import { fetchDefaults } from "../state/defaults.js";
import { keep } from "../state/games.js";
import { dropInvitation } from "../state/people.js";
import { isolated, list, nameOf } from "../text/format.js";
import { avatar } from "../ui/avatar.js";
import { countdown } from "../ui/countdown.js";
import { h } from "../ui/dom.js";
import { alert, button } from "../ui/parts.js";
import { holidayWarning } from "./holiday-warning.js";
import { playerLink } from "./links.js";
import { t } from "./text.js";

const { closed } = t.invited;

/** For the `Task` that answers. */
export const INVITATION_WORDING = { not_found: closed, game_full: closed, game_over: closed, already_started: closed };

/**
 * @param {Invitation[]} invitations
 * @param {Task} task
 * @param {(seatedIn?: string) => void} answered gets the game's id if the player accepted
 */
export function invitationCards(invitations, task, answered) {
  const off = task.isBusy;

  /** @type {(gameId: string, accepts: boolean) => Promise<void>} */
  async function answer(gameId, accepts) {
    await task.run(async () => {
      const seatedIn = accepts ? keep(await act(gameId, "accept")) : void (await declineInvitation(gameId));
      dropInvitation(gameId);
      answered(seatedIn);
    });
    if (task.failure === closed) dropInvitation(gameId);
  }

  /** @param {Invitation} invitation */
  function card(invitation) {
    const { gameId } = invitation;
    const host = { playerId: invitation.hostId, name: invitation.hostName };
    const others = invitation.players?.slice(1).map(participantName) ?? [];
    return h(
      "li.card.stack.invitation",
      { key: gameId },
      h("div.line", {}, avatar(host), h("h2", {}, t.invited.from(isolated(host.name))), playerLink(host, gameId)),
      others.length > 0 && h("p", {}, t.invited.others(list(others))),
      terms(invitation),
      h("p.muted", {}, t.people.table(invitation.seatCount), " ", countdown(invitation.expiresAt)),
      holidayWarning(invitation),
      h(
        "div.buttons",
        {},
        button(t.invited.decline, { off, onclick: () => answer(gameId, false) }),
        button(t.invited.accept, { kind: "primary", off, onclick: () => answer(gameId, true) }),
      ),
    );
  }

  const appeared = () => fetchDefaults(AbortSignal.timeout(60_000));
  return [alert(task.failure), invitations.length > 0 && h("ul.stack", { appeared }, invitations.map(card))];
}

/**
 * An invitation has only names, in English for the bots. No person's public name poses as one of them.
 * @param {{ name: string }} participant
 */
function participantName({ name }) {
  const bot = name.match(/^(\w+) bot( \d)?$/)?.[1]?.toLowerCase();
  return nameOf({ name, ...(bot && { bot }) });
}
