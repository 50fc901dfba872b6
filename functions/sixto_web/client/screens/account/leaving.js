// Signing out, and deleting the account.

import { deleteMe, signOut } from "../../api/calls.js";
import { NoAnswer } from "../../api/http.js";
import { endSession, pendingMoves, session, unanswered } from "../../state/session.js";
import { h } from "../../ui/dom.js";
import { alert, button, confirm } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { holdsKey } from "./recovery-key.js";
import { t } from "./text.js";

async function leavePhone() {
  await signOut();
  endSession("signedOut");
}

async function deleteAccount() {
  try {
    await deleteMe();
  } catch (error) {
    if (error instanceof NoAnswer && session()) unanswered.set("deletion", true);
    throw error;
  }
  endSession("deleted");
}

export function leaving({ canSignOut = true } = {}) {
  const task = new Task();

  /** @type {(words: Parameters<typeof confirm>[0], leave: () => Promise<void>) => import("../../ui/dom.js").Child} */
  function leaveButton(words, leave) {
    const detail = pendingMoves.ids().length > 0 ? `${t.losesMove} ${words.detail}` : words.detail;
    const onclick = async () => (await confirm({ ...words, detail })) && task.run(leave);
    return button(words.yes, { kind: "quiet", off: task.isBusy, onclick });
  }

  return () => {
    const withKey = holdsKey() && { detail: t.recovery.neededToReturn };
    return [
      alert(task.failure),
      h(
        "div.buttons",
        {},
        canSignOut && leaveButton({ ...t.account.confirmSignOut, ...withKey }, leavePhone),
        leaveButton(t.account.confirmDelete, deleteAccount),
      ),
    ];
  };
}
