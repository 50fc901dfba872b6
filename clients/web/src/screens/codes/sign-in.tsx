import { useLayoutEffect } from "preact/hooks";
import { playerId, sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { type Address, go, linkedGame } from "../../app/router.ts";
import { takeTap } from "../../keeping/already-play.tsx";
import { askAboutOldPhone } from "../../keeping/lost-phone.tsx";
import { getPasskey, hasPasskeys, isHostName } from "../../keeping/passkeys.ts";
import { expectNewCookie, restoreSession } from "../../state/cookie.ts";
import { useConfig } from "../../state/server.ts";
import { me, notePlayer } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { Failure, useTask } from "../../ui/task.ts";
import { CodeForm } from "./form.tsx";
import { invitationAddress, lettersOf } from "./letters.ts";

// A transfer code has 12 letters and a key 40, so a mistyped one is still told from the other.
const LONGEST_TRANSFER_CODE = 20;

const KEEP_GUEST = { keepGuest: true };

/** Bringing a player to this phone: with a passkey, a code from another phone or their recovery key. */
export function SignIn({ argument: inviteCode }: Address) {
  const back = inviteCode ? invitationAddress(inviteCode) : linkedGame.value;
  const [typing, asking] = [useTask(), useTask({ unauthenticated: t("signIn.wrongPasskey") })];

  async function enter(signIn: () => Promise<Schemas["Player"]>, isRecovery: boolean) {
    // The cookie may be the only way to a guest, and the new session will replace it.
    await restoreSession();
    expectNewCookie();
    const before = playerId.value;
    const { id } = notePlayer(await signIn());
    if (isRecovery && id !== before) askAboutOldPhone();
    linkedGame.value = undefined;
    go(back ?? "#/", { replace: true });
  }

  function withCode(typed: string) {
    const code = lettersOf(typed).toUpperCase();
    const isKey = code.length > LONGEST_TRANSFER_CODE;
    const wrong = t(isKey ? "signIn.wrongKey" : "signIn.wrongCode");
    typing.wording = { unauthenticated: wrong, invalid_request: wrong };
    return enter(() => sixto.signIn(isKey ? { recoveryKey: code } : { transferCode: code }, KEEP_GUEST), isKey);
  }

  /** Whoever has not asked for a passkey by name may have none, and has done nothing wrong. */
  const withPasskey = (isAskedFor: boolean, rpId?: string) =>
    asking.run(() =>
      enter(() => sixto.signInWithPasskey(getPasskey, { ...KEEP_GUEST, rpId }), true).catch((error) => {
        if (!(error instanceof DOMException)) throw error;
        if (isAskedFor) throw new Failure(t("signIn.noPasskey"));
      })
    );

  useLayoutEffect(() => void (takeTap() && hasPasskeys && withPasskey(false)), []);

  const words = { detail: t("signIn.detail"), label: t("signIn.label"), submit: t("signIn.submit") };
  return (
    <Page title={t("screens.signIn")} back={back}>
      {playerId.value && <p>{t("signIn.keepsGuest", { name: isolated(me().name) })}</p>}
      {hasPasskeys && (
        <Button kind="primary" off={asking.isBusy} onClick={() => withPasskey(true)}>{t("signIn.passkey")}</Button>
      )}
      <Alert text={asking.failure} />
      {asking.failure && <EarlierHosts onPick={(rpId) => withPasskey(true, rpId)} />}
      <CodeForm words={words} task={typing} onSubmit={withCode} />
    </Page>
  );
}

/** A passkey belongs to the address at which it was made, and the server may have got another since. */
const EarlierHosts = ({ onPick }: { onPick: (rpId: string) => unknown }) =>
  useConfig()?.rpIds?.slice(1).filter(isHostName).map((host) => (
    <Button kind="quiet host" onClick={() => onPick(host)}>{t("signIn.earlierHost", { host })}</Button>
  ));
