import { sixto } from "../../api/sixto.ts";
import { useGo } from "../../app/router.ts";
import { needsInvitation } from "../../state/invitation.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Page } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";
import { CodeForm } from "./form.tsx";
import { codeIn, invitationAddress, isGroupCode, isSignUpCode } from "./letters.ts";

/** Typing the code of a game or a group. */
export function EnterInviteCode() {
  const [task, go] = [useTask({ not_found: t("unknownInvite"), invalid_request: t("unknownInvite") }), useGo()];

  async function find(typed: string) {
    const code = codeIn(typed);
    if (isSignUpCode(code) && needsInvitation()) return go(`#/welcome/${code}`, { replace: true });
    await sixto.call(`GET /v1/${isGroupCode(code) ? "group-invites" : "invites"}/{code}`, { code });
    go(invitationAddress(code), { replace: true });
  }

  return (
    <Page title={t("screens.inviteCode")}>
      <CodeForm words={wordsOf("inviteCode")} task={task} onSubmit={find} />
    </Page>
  );
}
