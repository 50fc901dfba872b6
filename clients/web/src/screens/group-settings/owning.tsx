// What only the owner sees: the season, the name, the link and the hand-over.

import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import { keepGroup, useGroupTask } from "../../groups/kept.ts";
import { isolated, namesOf } from "../../text/format.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Field, Form, Select } from "../../ui/forms.tsx";
import { Outcome } from "../../ui/notices.tsx";

type Owned = { group: GroupView };

/** Those who could take the group over, the longest-standing first. */
export const heirsOf = ({ members, ownerId }: GroupView) =>
  members.filter(({ id, hasAccount }) => hasAccount && id !== ownerId);

const change = async ({ id: groupId }: GroupView, body: Schemas["GroupChanges"]) =>
  keepGroup(await sixto.call("PATCH /v1/groups/{groupId}", { groupId, body }));

export const Owning = (
  owned: Owned,
) => [<Season {...owned} />, <Name {...owned} />, <Link {...owned} />, <HandOver {...owned} />];

function Season({ group: { id: groupId, currentSeason } }: Owned) {
  const task = useGroupTask();
  /** After a lost answer the button keeps its number, so that a second tap skips no season. */
  const [unanswered, setUnanswered] = useState(0);
  const number = unanswered || currentSeason + 1;
  const yes = t("settings.startSeason", { number });

  async function start() {
    // The kept table may name the wrong champion, or the season may have begun with a lost answer.
    const latest = await sixto.call("GET /v1/groups/{groupId}", { groupId });
    const champions = latest.table.filter(({ rank, played }) => rank === 1 && played > 0);
    const detail = `${t("settings.champions", { names: namesOf(champions), count: champions.length })} ${
      t("settings.afresh")
    }`;
    if (latest.currentSeason < number && !await confirm({ question: `${yes}?`, detail, yes }, "primary")) return;
    setUnanswered(number);
    keepGroup(await sixto.call("PUT /v1/groups/{groupId}/season", { groupId, body: { number } }));
    setUnanswered(0);
    return t("settings.seasonBegun", { number });
  }

  return (
    <section class="card stack">
      <h2>{t("groups.season", { number: currentSeason })}</h2>
      <Button icon="cup" off={task.isBusy} onClick={() => task.run(start)}>{yes}</Button>
      <Outcome of={task} />
    </section>
  );
}

function Name({ group }: Owned) {
  const task = useGroupTask();
  const [name, setName] = useState<string>();

  async function rename() {
    await change(group, { name });
    setName(undefined);
    return t("settings.renamed");
  }

  return (
    <div class="card">
      <Form onSubmit={() => task.run(rename)}>
        <Field label={t("groups.name")} value={name ?? group.name} required dir="auto" onType={setName} />
        <Button off={task.isBusy || name === undefined}>{t("settings.rename")}</Button>
        <Outcome of={task} />
      </Form>
    </div>
  );
}

function Link({ group }: Owned) {
  const task = useGroupTask();

  async function renew() {
    if (!await confirm(wordsOf("settings.renewing"))) return;
    keepGroup(await sixto.call("POST /v1/groups/{groupId}/invite-code", { groupId: group.id }));
    return t("settings.renewed");
  }

  return (
    <div class="card stack">
      <Field label={t("settings.link")} value={group.inviteUrl} readOnly />
      <Button off={task.isBusy} onClick={() => task.run(renew)}>{t("settings.renewing.yes")}</Button>
      <Outcome of={task} />
    </div>
  );
}

function HandOver({ group }: Owned) {
  const task = useGroupTask({ invalid_request: t("settings.unfitHeir") });
  const [chosen, choose] = useState("");
  const heirs = heirsOf(group);
  const heir = heirs.find(({ id }) => id === chosen);
  const options = [{ id: "", name: t("settings.choose") }, ...heirs].map(({ id, name }) => [id, name] as const);
  const handOver = async () =>
    heir && await confirm(wordsOf("settings.handingOver", { name: isolated(heir.name) })) &&
    change(group, { ownerId: heir.id });
  return heirs.length > 0 && (
    <div class="card stack">
      <Select label={t("settings.heir")} options={options} value={heir?.id ?? ""} onPick={choose} />
      <Button off={task.isBusy || !heir} onClick={() => task.run(handOver)}>{t("settings.handOver")}</Button>
      <Outcome of={task} />
    </div>
  );
}
