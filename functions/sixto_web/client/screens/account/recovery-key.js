import { createRecoveryKey, getMe } from "../../api/calls.js";
import { notePlayer, session } from "../../state/session.js";
import { observed } from "../../state/storage.js";
import { h } from "../../ui/dom.js";
import { alert, button, confirm } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

export function recoveryKey() {
  const task = new Task();
  // The key is never stored, so it is gone when the player leaves this screen.
  const shown = observed({ key: "", isCopied: false, isInDoubt: false });

  const make = () =>
    task.run(async () => {
      // Another phone may have made a key since this screen was opened.
      const player = await getMe();
      notePlayer(player);
      if (player.hasRecoveryKey && !(await confirm(t.recovery.confirmReplace))) return;
      Object.assign(shown, { key: "", isCopied: false, isInDoubt: Boolean(player.hasRecoveryKey) });
      Object.assign(shown, { key: (await createRecoveryKey()).recoveryKey, isInDoubt: false });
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
    return h(
      "section.card.stack",
      {},
      h("h2", {}, t.recovery.title),
      h("p", {}, hasKey && !shown.key ? t.recovery.exists : t.recovery.detail),
      shown.key &&
        h(
          "div.felt.hero",
          {},
          h("p.code.recovery-key", { role: "alert", translate: "no" }, shown.key),
          h("p", { role: "status" }, shown.isCopied ? t.recovery.copied : t.recovery.shownOnce),
          button(t.recovery.copy, { kind: "primary", icon: shown.isCopied ? "check" : "share", onclick: copy }),
        ),
      alert(task.failure && shown.isInDoubt ? `${task.failure} ${t.recovery.inDoubt}` : task.failure),
      button(hasKey ? t.recovery.replace : t.recovery.make, { off: task.isBusy, onclick: make }),
    );
  };
}
