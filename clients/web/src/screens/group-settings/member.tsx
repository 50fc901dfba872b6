// Changing one member: their name in the group, and who they are once they have a phone.

import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import { keepGroup } from "../../groups/kept.ts";
import { isolated } from "../../text/format.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Field, Form, Select } from "../../ui/forms.tsx";
import type { Task } from "../../ui/task.ts";

interface Props {
  group: GroupView;
  member: Schemas["GroupMember"];
  task: Task;
}

export function Renaming({ group, member, task }: Props) {
  const [name, setName] = useState<string>();

  async function rename() {
    const input = { groupId: group.id, memberId: member.id, body: { name: name ?? member.name } };
    keepGroup(await sixto.call("PATCH /v1/groups/{groupId}/members/{memberId}", input));
    setName(undefined);
    return t("settings.memberRenamed");
  }

  return (
    <Form onSubmit={() => task.run(rename)}>
      <Field
        label={t("settings.memberName")}
        value={name ?? member.name}
        required
        autocomplete="off"
        dir="auto"
        onType={setName}
      />
      <Button off={task.isBusy || name === undefined}>{t("settings.saveName")}</Button>
    </Form>
  );
}

export function Joining({ group, member, task }: Props) {
  const [chosen, choose] = useState("");
  const others = group.members.filter(({ id }) => id !== member.id).toReversed();
  const into = others.find(({ id }) => id === chosen);
  const options = [{ id: "", name: t("settings.choose") }, ...others].map(({ id, name }) => [id, name] as const);
  const name = isolated(member.name);

  async function join() {
    const names = { name, into: isolated(into?.name ?? "") };
    if (!await confirm(wordsOf("settings.joining", names))) return;
    const input = { groupId: group.id, memberId: member.id, body: { into: chosen } };
    const { members } = keepGroup(await sixto.call("POST /v1/groups/{groupId}/members/{memberId}/merge", input));
    return t("settings.joined", { name: isolated(members.find(({ id }) => id === chosen)?.name ?? "") });
  }

  return (
    <>
      <p class="muted">{t("settings.gotPhone", { name })}</p>
      <Select label={t("settings.isNow", { name })} options={options} value={into?.id ?? ""} onPick={choose} />
      <Button off={task.isBusy || !into} onClick={() => task.run(join)}>{t("settings.joining.yes")}</Button>
    </>
  );
}
