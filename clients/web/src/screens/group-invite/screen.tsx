import { useLayoutEffect } from "preact/hooks";
import { useFollowed } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import { type Address, useGo } from "../../app/router.ts";
import { keepGroup, useGroupTask } from "../../groups/kept.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { refusalText } from "../../ui/task.ts";
import { CodeForApp, Hero, InvitationPage, WhoJoins } from "../invitation/parts.tsx";
import { becomePlayer } from "../welcome/starting.ts";

/** What the link /group/{code} opens. */
export function GroupInvite({ argument: code }: Address) {
  const renewed = t("groupInvite.renewed");
  const [task, go] = [useGroupTask({ not_found: renewed, invitation_needed: renewed }), useGo()];
  const { value: invite, error } = useFollowed((get) => get("GET /v1/group-invites/{code}", { code }));
  const open = (id: string) => go(`#/group/${id}`, { replace: true });
  useLayoutEffect(() => void (invite?.groupId && open(invite.groupId)), [invite]);

  const join = () =>
    task.run(async () => {
      await becomePlayer(code);
      open(keepGroup(await sixto.call("POST /v1/group-invites/{code}/join", { code })).id);
    });

  return (
    <InvitationPage refusal={refusalText(error, task.wording)}>
      {invite && !invite.groupId && (
        <>
          <Hero heading={t("groupInvite.to", { name: isolated(invite.name) })}>
            <p>{t("groups.members", { count: invite.memberCount })}</p>
          </Hero>
          <Form onSubmit={join}>
            <WhoJoins code={code} />
            <p class="muted">{t("groupInvite.seen")}</p>
            <Alert text={task.failure} />
            <Button kind="primary" off={task.isBusy}>{t("groupInvite.join")}</Button>
          </Form>
          <CodeForApp code={code} />
        </>
      )}
    </InvitationPage>
  );
}
