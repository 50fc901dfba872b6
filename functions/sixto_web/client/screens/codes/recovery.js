// Typing a recovery key.

import { signIn } from "../../api/calls.js";
import { startSession } from "../../state/session.js";
import { go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { codeForm } from "./form.js";
import { afterSignIn, replacementWarning } from "./signing-in.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function enterRecoveryKey({ argument: inviteCode }) {
  const back = afterSignIn(inviteCode);

  /** @param {string} recoveryKey */
  async function submit(recoveryKey) {
    startSession(await signIn({ recoveryKey }));
    go(back, { replace: true });
  }
  const task = new Task({ unauthenticated: t.recoveryKey.wrong, invalid_request: t.recoveryKey.wrong });
  return codeForm({ ...t.recoveryKey, title: t.screens.transferCode, back, kind: "recovery-key" }, task, submit, replacementWarning());
}
