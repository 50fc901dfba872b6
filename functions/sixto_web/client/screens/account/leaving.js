// Signing out, and deleting the account.

import { deleteMe, signOut } from "../../api/calls.js";
import { pendingMoves } from "../../state/outbox.js";
import { endSession, noteDeletion, session } from "../../state/session.js";
import { h } from "../../ui/dom.js";
import { alert, button, confirm } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

export function leaving({ canSignOut = true } = {}) {
  const task = new Task();

  /** @type {(words: Parameters<typeof confirm>[0], call: () => Promise<void>) => import("../../ui/dom.js").Child} */
  function leaveButton(words, call) {
    const leave = async () => {
      await call();
      endSession({ expired: false });
    };
    const detail = pendingMoves.ids().length > 0 ? `${t.losesMove} ${words.detail}` : words.detail;
    const onclick = async () => (await confirm({ ...words, detail })) && task.run(leave);
    return button(words.yes, { kind: "quiet", off: task.isBusy, onclick });
  }

  return () => {
    const withKey = session()?.player.hasRecoveryKey && { detail: t.recovery.neededToReturn };
    return [
      alert(task.failure),
      h(
        "div.buttons",
        {},
        canSignOut && leaveButton({ ...t.account.confirmSignOut, ...withKey }, () => (noteDeletion(false), signOut())),
        leaveButton(t.account.confirmDelete, () => (noteDeletion(), deleteMe())),
      ),
    ];
  };
}
