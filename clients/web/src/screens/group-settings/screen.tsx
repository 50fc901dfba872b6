// A group's members and settings.

import { useRef } from "preact/hooks";
import { sixto, unless } from "../../api/sixto.ts";
import { type Address, useGo } from "../../app/router.ts";
import { WithoutGroup } from "../../groups/frame.tsx";
import { forgetGroup, isOwner, useGroup, useGroupTask } from "../../groups/kept.ts";
import { me } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { bringIntoView } from "../../ui/focus.ts";
import { Alert } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { GroupRules } from "./house-rules.tsx";
import { Members } from "./members.tsx";
import { heirsOf, Owning } from "./owning.tsx";

type Warning = { detail: string; yes?: string };

export function GroupSettings({ argument: groupId }: Address) {
  const { group, error } = useGroup(groupId);
  const [task, go, wasOwner] = [useGroupTask(), useGo(), useRef(false)];
  if (!group) return <WithoutGroup error={error} />;
  wasOwner.current ||= isOwner(group);
  const owner = isolated(group.members.find((one) => one.id === group.ownerId)?.name ?? "");

  function wayOut(label: string, warning: () => Warning | Promise<Warning>, send: () => Promise<unknown>) {
    async function part() {
      const { yes = label, detail } = await warning();
      if (!await confirm({ question: `${yes}?`, detail, yes })) return;
      // An earlier tap may have worked.
      await send().catch(unless("not_found"));
      forgetGroup(groupId);
      go("#/groups", { replace: true });
    }
    return <Button off={task.isBusy} onClick={() => task.run(part)}>{label}</Button>;
  }

  const leave = () => sixto.call("DELETE /v1/groups/{groupId}/members/{memberId}", { groupId, memberId: me().id });
  const erase = () => sixto.call("DELETE /v1/groups/{groupId}", { groupId });

  return (
    <Page title={t("groups.screens.settings")} back={`#/group/${groupId}`}>
      {wasOwner.current && !isOwner(group) && (
        <p class="notice" role="status" ref={bringIntoView}>{t("settings.ownedBy", { name: owner })}</p>
      )}
      <Members group={group} />
      <GroupRules group={group} />
      {isOwner(group) && <Owning group={group} />}
      {wayOut(t("settings.leave"), () => costOfLeaving(groupId), leave)}
      {isOwner(group) && wayOut(t("settings.delete"), () => ({ detail: t("settings.deleting") }), erase)}
      <Alert text={task.failure} />
    </Page>
  );
}

/** Asks the server, since the kept group may still list somebody who has left. */
async function costOfLeaving(groupId: string): Promise<Warning> {
  const group = await sixto.call("GET /v1/groups/{groupId}", { groupId });
  if (!isOwner(group)) return { detail: t("settings.leaving") };
  const [heir] = heirsOf(group);
  if (!heir) return { detail: t("settings.noSuccessor"), yes: t("settings.leaveAndDelete") };
  return { detail: `${t("settings.leaving")} ${t("settings.successor", { name: isolated(heir.name) })}` };
}
