import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import { me, notePlayer, unanswered } from "../../state/session.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { useOwn } from "../../ui/hooks.ts";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

/** The server's word is not enough: it also counts a key that never reached the player. */
export const holdsKey = () => Boolean(me().hasRecoveryKey) && !unanswered.get("recoveryKey");

export function RecoveryKey() {
  const task = useTask();
  const left = useOwn((left) => left);
  // The key is never stored, so it is gone when the player leaves this screen.
  const [key, setKey] = useState("");
  const hasKey = me().hasRecoveryKey;

  const make = () =>
    task.run(async () => {
      // Another phone may have made a key since this screen was opened.
      const player = notePlayer(await sixto.call("GET /v1/me"));
      if (player.hasRecoveryKey && !await confirm(wordsOf("recovery.confirmReplace"))) return;
      setKey("");
      unanswered.set("recoveryKey", true);
      setKey((await sixto.call("POST /v1/me/recovery-key")).recoveryKey);
      if (!left.aborted) unanswered.delete("recoveryKey");
      notePlayer({ ...player, hasRecoveryKey: true });
    });

  return (
    <section class="card stack">
      <h2>{t("recovery.title")}</h2>
      <p>{t(holdsKey() && !key ? "recovery.exists" : "recovery.detail")}</p>
      {key && <ShownKey text={key} />}
      <Alert text={task.failure} />
      {hasKey && !holdsKey() && !task.isBusy && <p class="notice" role="status">{t("recovery.inDoubt")}</p>}
      <Button off={task.isBusy} onClick={make}>{t(hasKey ? "recovery.replace" : "recovery.make")}</Button>
    </section>
  );
}

function ShownKey({ text }: { text: string }) {
  const [isCopied, setCopied] = useState(false);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
    } catch {
      // Over plain HTTP there is only the old way.
      getSelection()?.selectAllChildren(document.querySelector(".recovery-key")!);
      setCopied(document.execCommand("copy"));
    }
  }

  return (
    <div class="felt hero">
      <p class="code recovery-key" role="alert" translate={false}>{text}</p>
      <p role="status">{t(isCopied ? "recovery.copied" : "recovery.shownOnce")}</p>
      <Button kind="primary" icon={isCopied ? "check" : "share"} onClick={copy}>{t("recovery.copy")}</Button>
    </div>
  );
}
