import { moves, playerId, sixto } from "../../api/sixto.ts";
import { type Address, go } from "../../app/router.ts";
import { me, notePlayer } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Page } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";
import { CodeForm } from "./form.tsx";
import { invitationAddress, lettersOf } from "./letters.ts";

// A transfer code has 12 letters and a key 40, so a mistyped one is still told from the other.
const LONGEST_TRANSFER_CODE = 20;

/** Bringing a player to this phone, with a code from another phone or with their recovery key. */
export function SignIn({ argument: inviteCode }: Address) {
  const back = inviteCode ? invitationAddress(inviteCode) : undefined;
  const task = useTask();

  async function signIn(typed: string) {
    const code = lettersOf(typed).toUpperCase();
    const isKey = code.length > LONGEST_TRANSFER_CODE;
    const wrong = t(isKey ? "signIn.wrongKey" : "signIn.wrongCode");
    task.wording = { unauthenticated: wrong, invalid_request: wrong };
    notePlayer(await sixto.signIn(isKey ? { recoveryKey: code } : { transferCode: code }, { replace: true }));
    go(back ?? "#/", { replace: true });
  }

  const pending = moves.value.pending.length > 0 ? ` ${t("losesMove")}` : "";
  const warning = playerId.value && t("signIn.replaces", { name: isolated(me().name) }) + pending;
  const words = { detail: t("signIn.detail"), label: t("signIn.label"), submit: t("signIn.submit") };
  return (
    <Page title={t("screens.transferCode")} back={back}>
      <CodeForm words={words} task={task} warning={warning} onSubmit={signIn} />
    </Page>
  );
}
