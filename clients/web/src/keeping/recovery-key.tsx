import { useState } from "preact/hooks";
import { sixto } from "../api/sixto.ts";
import { me, notePlayer, unanswered } from "../state/session.ts";
import { t, wordsOf } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { confirm } from "../ui/confirm.tsx";
import { useOwn } from "../ui/hooks.ts";

/** The server's word is not enough: it also counts a key that never reached the player. */
export const holdsKey = () => Boolean(me().hasRecoveryKey) && !unanswered.get("recoveryKey");

/** The key is never stored, so it is gone when the player leaves the screen. */
export function useNewKey() {
  const left = useOwn((left) => left);
  const [key, setKey] = useState("");

  async function makeKey() {
    // Another phone may have made a key since this screen was opened.
    const player = notePlayer(await sixto.call("GET /v1/me"));
    if (player.hasRecoveryKey && !await confirm(wordsOf("recovery.confirmReplace"))) return;
    setKey("");
    unanswered.set("recoveryKey", true);
    setKey((await sixto.call("POST /v1/me/recovery-key")).recoveryKey);
    if (!left.aborted) unanswered.delete("recoveryKey");
    notePlayer({ ...player, hasRecoveryKey: true });
  }

  return { key, makeKey };
}

export function ShownKey({ text }: { text: string }) {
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
