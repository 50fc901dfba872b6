// Typing a code that brings a player over from another phone.

import { signIn } from "../../api/calls.js";
import { NoAnswer } from "../../api/http.js";
import { startSession } from "../../state/session.js";
import { go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { codeForm } from "./form.js";
import { afterSignIn, replacementWarning } from "./signing-in.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function enterTransferCode({ argument: inviteCode }) {
  const back = afterSignIn(inviteCode);
  const task = new Task();
  const unanswered = new Set();

  /** @param {string} code */
  async function submit(code) {
    task.wording = { unauthenticated: unanswered.has(code) ? t.transferCode.usedUp : t.transferCode.wrong };
    try {
      startSession(await signIn({ transferCode: code }));
    } catch (error) {
      if (error instanceof NoAnswer) unanswered.add(code);
      throw error;
    }
    go(back, { replace: true });
  }
  const otherWay = { href: `#/recover/${encodeURIComponent(inviteCode)}`, label: t.recoveryKey.offer };
  return codeForm({ ...t.transferCode, title: t.screens.transferCode, back, otherWay }, task, submit, replacementWarning());
}
