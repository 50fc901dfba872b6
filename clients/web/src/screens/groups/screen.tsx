// The player's groups, and founding one.

import { useState } from "preact/hooks";
import { useFollowed } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { useGo } from "../../app/router.ts";
import { keepGroup, myGroups, readGroups, useGroupTask } from "../../groups/kept.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { Icon } from "../../ui/icons.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";

export function Groups() {
  const { value: isRead, error } = useFollowed((get) => readGroups(get).then(() => true));
  const mine = myGroups();
  // An empty list may be from before the player joined a group on another phone.
  if (!mine || !(mine.length || isRead || error)) {
    return (
      <Page title={t("sections.groups")} back={false}>
        <Loading error={error} />
      </Page>
    );
  }
  return (
    <Page title={t("sections.groups")} back={false}>
      {mine.length > 0 ? <ul class="stack">{mine.map(entry)}</ul> : (
        <section class="felt hero">
          <h2>{t("groupList.none")}</h2>
          <p>{t("groupList.why")}</p>
        </section>
      )}
      <Founding />
      <a class="text-link" href="#/code">{t("screens.inviteCode")}</a>
    </Page>
  );
}

const entry = ({ id, name, memberCount: count }: Schemas["ListedGroup"]) => (
  <li key={id}>
    <a class="card line entry" href={`#/group/${id}`}>
      <span class="avatar">
        <Icon name="people" />
      </span>
      <div>
        <b class="name">{isolated(name)}</b>
        <span class="muted">{t("groups.members", { count })}</span>
      </div>
      <Icon name="forward" />
    </a>
  </li>
);

function Founding() {
  const [task, go] = [useGroupTask(), useGo()];
  const [name, setName] = useState("");
  const found = async () => go(`#/group/${keepGroup(await sixto.call("POST /v1/groups", { body: { name } })).id}`);
  return (
    <section class="card stack">
      <h2>{t("groupList.found")}</h2>
      <Form onSubmit={() => task.run(found)}>
        <Field label={t("groups.name")} value={name} required autocomplete="off" dir="auto" onType={setName} />
        <Alert text={task.failure} />
        <Button kind="primary" off={task.isBusy}>{t("groupList.create")}</Button>
      </Form>
    </section>
  );
}
