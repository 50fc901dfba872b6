import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useGo } from "../../app/router.ts";
import { AlreadyPlay } from "../../keeping/already-play.tsx";
import { canPlayOnPhone } from "../../on-phone/choosing.ts";
import { PhoneChoice } from "../../on-phone/offers.tsx";
import { playNow, usualLevel } from "../../state/games.ts";
import { refusedCode } from "../../state/invitation.ts";
import { enteredName } from "../../state/session.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form, NameField } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";
import { CodeField } from "../codes/form.tsx";
import { codeIn, invitationAddress, isSignUpCode } from "../codes/letters.ts";
import { becomePlayer } from "./starting.ts";

/** The welcome screen's form for somebody who needs a code, and came with none that works. */
export function ByInvitation({ children }: { children: ComponentChildren }) {
  const [task, phoneTask, go] = [useTask({ invitation_needed: t("byInvitation.wrongCode") }), useTask(), useGo()];
  const [typed, setTyped] = useState("");
  const [hasDeadLink, setDeadLink] = useState(Boolean(refusedCode.value));

  const signUp = () =>
    task.run(async () => {
      const code = codeIn(typed);
      setDeadLink(false);
      await becomePlayer(code);
      go(isSignUpCode(code) ? location.hash : invitationAddress(code), { replace: true });
    });

  // These need the name, but not the code.
  const onPhone = (label: string, address: () => string | Promise<string>) => (
    <Button
      off={phoneTask.isBusy}
      onClick={() =>
        document.forms[0]?.querySelector("input")?.reportValidity() && phoneTask.run(async () => go(await address()))}
    >
      {label}
    </Button>
  );

  return (
    <Form onSubmit={signUp}>
      {children}
      <Alert text={hasDeadLink ? t("byInvitation.deadLink") : undefined} />
      <p class="notice" role="status">{t("byInvitation.why")}</p>
      <NameField value={enteredName.value} onType={(name) => enteredName.value = name} />
      <CodeField label={t("inviteCode.label")} code={typed} onType={setTyped} />
      <Alert text={task.failure} />
      <Button kind="primary" off={task.isBusy}>{t("byInvitation.signUp")}</Button>
      <AlreadyPlay />
      {canPlayOnPhone()
        ? (
          <>
            <h2>{t("byInvitation.onPhone")}</h2>
            <PhoneChoice />
            <div class="buttons">
              {onPhone(t("playBot"), () => playNow([usualLevel()]))}
              {onPhone(t("playBots"), () => "#/new/bots")}
              {onPhone(t("playAlone"), () => playNow([]))}
              {onPhone(t("playHere"), () => "#/new/phone")}
            </div>
            <Alert text={phoneTask.failure} />
            {phoneTask.isBusy && <p class="muted centered" role="status">{t("onPhone.starting")}</p>}
          </>
        )
        : <a class="button" href="#/offline">{t("byInvitation.onPhone")}</a>}
    </Form>
  );
}
