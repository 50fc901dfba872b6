import { useState } from "preact/hooks";
import { playerId, sixto } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import { isOwner, useGroupTask } from "../../groups/kept.ts";
import { isolated } from "../../text/format.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Tool } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Outcome } from "../../ui/notices.tsx";
import { Joining, Renaming } from "./member.tsx";
import { NewMember } from "./new-member.tsx";

/** The card that lists the members. The owner adds, changes and removes them there. */
export function Members({ group }: { group: GroupView }) {
  const task = useGroupTask({ not_found: t("settings.memberGone") });
  const [opened, open] = useState("");

  function row(member: Schemas["GroupMember"]) {
    const [{ id, hasAccount }, name] = [member, isolated(member.name)];
    const role = id === group.ownerId ? t("settings.owner") : !hasAccount && t("settings.noAccount");
    const person = [
      <Avatar of={member} />,
      <div>
        <p class="name">{name}</p>
        {role && <p class="muted">{role}</p>}
      </div>,
    ];

    async function remove() {
      open("");
      if (!await confirm(wordsOf("settings.removing", { name, hasAccount }))) return;
      await sixto.call("DELETE /v1/groups/{groupId}/members/{memberId}", { groupId: group.id, memberId: id });
      return t("settings.removed", { name });
    }

    return [
      <li key={id} class="line group-member">
        {hasAccount
          ? <a class="line person" href={`#/players/${id}/group.${group.id}`}>{person}</a>
          : <div class="line person">{person}</div>}
        {(isOwner(group) || id === playerId.value) && (
          <Tool
            icon="pen"
            label={t("settings.change", { name })}
            pressed={opened === id}
            onClick={() => (open(opened === id ? "" : id), task.forget())}
          />
        )}
        {isOwner(group) && id !== group.ownerId && (
          <Tool
            icon="cross"
            label={t("settings.remove", { name })}
            off={task.isBusy}
            onClick={() => task.run(remove)}
          />
        )}
      </li>,
      opened === id && (
        <li key={`${id} opened`} class="stack member-changes">
          <Renaming group={group} member={member} task={task} />
          {!hasAccount && <Joining group={group} member={member} task={task} />}
          <Outcome of={task} />
        </li>
      ),
    ];
  }

  return (
    <section class="card stack">
      <h2>{t("groups.members", { count: group.members.length })}</h2>
      <ul>{group.members.flatMap(row)}</ul>
      {!group.members.some(({ id }) => id === opened) && <Outcome of={task} />}
      {isOwner(group) && <NewMember group={group} />}
    </section>
  );
}
