// Entering a game that was played on paper.

import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import type { Address } from "../../app/router.ts";
import { WithoutGroup } from "../../groups/frame.tsx";
import { isOwner, useGroup, useGroupTask } from "../../groups/kept.ts";
import { ResultCard } from "../../groups/result.tsx";
import { Kept } from "../../state/kept.ts";
import { isolated } from "../../text/format.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button, Tool } from "../../ui/buttons.tsx";
import { bringIntoView } from "../../ui/focus.ts";
import { Form } from "../../ui/forms.tsx";
import { Alert, Done } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { Failure, isFinal } from "../../ui/task.ts";
import { NewMember } from "../group-settings/new-member.tsx";
import { isNegative, totalOf, withOtherSign } from "./totals.ts";

const MOST_PLAYERS = 6;

/** What is typed for each member of a group, until the server has taken it. */
const drafts = new Kept<{ typed: Record<string, string>; isUnanswered?: boolean }>("paper");

export function GroupPaper({ argument: id }: Address) {
  const { group, error } = useGroup(id);
  const [entered, setEntered] = useState<Schemas["GroupResult"]>();
  if (!group) return <WithoutGroup error={error} />;
  return (
    <Page title={t("paper.title")} back={`#/group/${id}`}>
      {!entered ? <Sheet group={group} onEntered={setEntered} /> : (
        <>
          <Done text={t("paper.entered")} />
          <ul class="group-results">
            <ResultCard of={entered} />
          </ul>
          <a class="button primary" href={`#/group/${id}`}>{t("groups.back")}</a>
          <Button onClick={() => setEntered(undefined)}>{t("paper.another")}</Button>
          <a class="text-link" href={`#/group-results/${id}`}>{t("paper.wrong")}</a>
        </>
      )}
    </Page>
  );
}

function Sheet({ group, onEntered }: { group: GroupView; onEntered: (result: Schemas["GroupResult"]) => void }) {
  const task = useGroupTask(wordsOf("paper.problems"));
  const { id: groupId, members } = group;
  const draft = () => drafts.get(groupId) ?? { typed: {} };

  function totals() {
    const { typed } = draft();
    const all = members.filter(({ id }) => typed[id]?.trim()).map(({ id, name }) => {
      const total = totalOf(typed[id]!);
      if (total === undefined) throw new Failure(t("paper.notANumber", { name: isolated(name) }));
      return { memberId: id, total };
    });
    if (all.length < 2 || all.length > MOST_PLAYERS) throw new Failure(t("paper.howMany"));
    return all;
  }

  async function enter() {
    const [body, before] = [{ totals: totals() }, draft()];
    drafts.set(groupId, { ...before, isUnanswered: true });
    try {
      onEntered(await sixto.call("POST /v1/groups/{groupId}/results", { groupId, body }));
      drafts.delete(groupId);
    } catch (error) {
      if (isFinal(error)) drafts.set(groupId, { ...before, typed: draft().typed });
      throw error;
    }
  }

  function row(member: Schemas["GroupMember"]) {
    const [name, value, id] = [isolated(member.name), draft().typed[member.id] ?? "", `total-${member.id}`];
    function type(text: string) {
      drafts.set(groupId, { ...draft(), typed: { ...draft().typed, [member.id]: text } });
      task.forget();
    }
    const flip = () => (type(withOtherSign(value)), document.getElementById(id)?.focus());
    const field = { id, value, "aria-label": t("paper.totalOf", { name }) };
    return (
      <li key={member.id} class="line field paper-total">
        <label class="name" for={id}>{name}</label>
        <Tool icon="minus" label={t("paper.minusFor", { name })} pressed={isNegative(value)} onClick={flip} />
        <input
          {...field}
          inputMode="numeric"
          autocomplete="off"
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </li>
    );
  }

  return (
    <>
      <Form onSubmit={() => task.run(enter)}>
        <div class="card stack">
          <p>{t("paper.how")}</p>
          <ul class="stack">{members.map(row)}</ul>
        </div>
        {draft().isUnanswered && !task.isBusy && <p class="notice" ref={bringIntoView}>{t("paper.unanswered")}</p>}
        <div class="controls stack">
          <Alert text={task.failure} />
          <Button kind="primary" off={task.isBusy}>{t("paper.enter")}</Button>
        </div>
      </Form>
      {isOwner(group)
        ? (
          <div class="card">
            <NewMember group={group} />
          </div>
        )
        : <p class="muted centered">{t("paper.askOwner")}</p>}
    </>
  );
}
