// Typing an invitation's code.

import { getInvite } from "../../api/calls.js";
import { go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { codeForm, lettersOf } from "./form.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function enterInviteCode() {
  return codeForm({ ...t.inviteCode, title: t.screens.inviteCode }, new Task({ not_found: t.unknownInvite }), async (typed) => {
    const code = lettersOf(typed.match(/\/join\/([a-z\d-]+)/i)?.[1] ?? typed);
    await getInvite(code);
    go(`#/join/${encodeURIComponent(code)}`, { replace: true });
  });
}
