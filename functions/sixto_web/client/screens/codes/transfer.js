// Typing a code that brings a player over from another phone.

import { signIn } from "../../api/calls.js";
import { NoAnswer } from "../../api/http.js";
import { pendingMoves } from "../../state/outbox.js";
import { session, startSession } from "../../state/session.js";
import { isolated } from "../../text/format.js";
import { go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { codeForm } from "./form.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function enterTransferCode({ argument: inviteCode }) {
  const player = session()?.player;
  const pending = pendingMoves.ids().length > 0 ? ` ${t.losesMove}` : "";
  const warning = player && t.transferCode.replaces(isolated(player.name)) + pending;
  const back = inviteCode ? `#/join/${encodeURIComponent(inviteCode)}` : "#/";
  const task = new Task();
  const unanswered = new Set();

  /** @param {string} code */
  async function submit(code) {
    task.wording = { unauthenticated: unanswered.has(code) ? t.transferCode.usedUp : t.transferCode.wrong };
    try {
      startSession(await signIn(code));
    } catch (error) {
      if (error instanceof NoAnswer) unanswered.add(code);
      throw error;
    }
    go(back, { replace: true });
  }
  return codeForm({ ...t.transferCode, title: t.screens.transferCode, back }, task, submit, warning);
}
