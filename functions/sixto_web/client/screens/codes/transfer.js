// Typing a code that brings a player over from another phone.

import { signIn } from "../../api/calls.js";
import { session, startSession } from "../../state/session.js";
import { isolated } from "../../text/format.js";
import { go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { codeForm } from "./form.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function enterTransferCode() {
  const player = session()?.player;
  const warning = player && t.transferCode.replaces(isolated(player.name));
  const submit = async (/** @type {string} */ code) => {
    startSession(await signIn(code));
    go("#/", { replace: true });
  };
  return codeForm({ ...t.transferCode, title: t.screens.transferCode }, new Task({ unauthenticated: t.transferCode.wrong }), submit, warning);
}
