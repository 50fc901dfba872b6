import { createRecoveryKey, getMe } from "../../api/calls.js";
import { notePlayer, session, unanswered } from "../../state/session.js";
import { observed } from "../../state/storage.js";
import { h } from "../../ui/dom.js";
import { alert, button, confirm } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

/** The server's word is not enough: it also counts a key that never reached the player. */
export const holdsKey = () => Boolean(session()?.player.hasRecoveryKey) && !unanswered.get("recoveryKey");

/** @param {AbortSignal} left */
export function recoveryKey(left) {
  const task = new Task();
  // The key is never stored, so it is gone when the player leaves this screen.
  const shown = observed({ key: "", isCopied: false });

  const make = () =>
    task.run(async () => {
      // Another phone may have made a key since this screen was opened.
      const player = await getMe();
      notePlayer(player);
      if (player.hasRecoveryKey && !(await confirm(t.recovery.confirmReplace))) return;
      Object.assign(shown, { key: "", isCopied: false });
      unanswered.set("recoveryKey", true);
      shown.key = (await createRecoveryKey()).recoveryKey;
      if (!left.aborted) unanswered.delete("recoveryKey");
      notePlayer({ ...player, hasRecoveryKey: true });
    });

  async function copy() {
    try {
      await navigator.clipboard.writeText(shown.key);
      shown.isCopied = true;
    } catch {
      // Over plain HTTP there is only the old way.
      getSelection()?.selectAllChildren(/** @type {Element} */ (document.querySelector(".recovery-key")));
      shown.isCopied = document.execCommand("copy");
    }
  }

  return () => {
    const hasKey = session()?.player.hasRecoveryKey;
    const isInDoubt = hasKey && !holdsKey() && !task.isBusy;
    return h(
      "section.card.stack",
      {},
      h("h2", {}, t.recovery.title),
      h("p", {}, holdsKey() && !shown.key ? t.recovery.exists : t.recovery.detail),
      shown.key &&
        h(
          "div.felt.hero",
          {},
          h("p.code.recovery-key", { role: "alert", translate: "no" }, shown.key),
          h("p", { role: "status" }, shown.isCopied ? t.recovery.copied : t.recovery.shownOnce),
          button(t.recovery.copy, { kind: "primary", icon: shown.isCopied ? "check" : "share", onclick: copy }),
        ),
      alert(task.failure),
      isInDoubt && h("p.notice", { role: "status" }, t.recovery.inDoubt),
      button(hasKey ? t.recovery.replace : t.recovery.make, { off: task.isBusy, onclick: make }),
    );
  };
}
