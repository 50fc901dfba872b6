// Entering a game that was played on paper.

import { useState } from "preact/hooks";
import { isRefusal, sixto } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import type { Address } from "../../app/router.ts";
import { dateAt, today } from "../../daily/dates.ts";
import { WithoutGroup } from "../../groups/frame.tsx";
import { isOwner, useGroup, useGroupTask } from "../../groups/kept.ts";
import { ResultCard } from "../../groups/result.tsx";
import { Kept } from "../../state/kept.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { bringIntoView } from "../../ui/focus.ts";
import { Form } from "../../ui/forms.tsx";
import { Alert, Done } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { Failure, isFinal } from "../../ui/task.ts";
import { NewMember } from "../group-settings/new-member.tsx";
import { Correcting } from "./correcting.tsx";
import { DayField, TotalFields, totalsOf, type Typed } from "./fields.tsx";

const MOST_PLAYERS = 6;

type GroupResult = Schemas["GroupResult"];

/** With no `endedAt` the game has just been played. */
interface Draft {
  typed: Typed;
  endedAt?: string;
  isUnanswered?: boolean;
  lastTry?: Schemas["PaperGame"];
}

/** By the group, until the server has taken it. */
const drafts = new Kept<Draft>("paper");

export function GroupPaper({ argument: id }: Address) {
  const { group, error } = useGroup(id);
  const [entered, setEntered] = useState<GroupResult>();
  if (!group) return <WithoutGroup error={error} />;

  /** The games of one evening are entered in a row, and are to be listed in that order. */
  function another({ endedAt }: GroupResult) {
    const next = Date.parse(endedAt) + 1000;
    if (dateAt(next) !== today.value) drafts.set(id, { typed: {}, endedAt: new Date(next).toISOString() });
    setEntered(undefined);
  }

  return (
    <Page title={t("paper.title")} back={`#/group/${id}`}>
      {!entered ? <Sheet group={group} onEntered={setEntered} /> : (
        <>
          <Done text={t("paper.entered")} />
          <ul class="group-results">
            <ResultCard of={entered}>
              <Correcting groupId={id} result={entered} onCorrected={setEntered} />
            </ResultCard>
          </ul>
          <a class="button primary" href={`#/group/${id}`}>{t("groups.back")}</a>
          <Button onClick={() => another(entered)}>{t("paper.another")}</Button>
          <a class="text-link" href={`#/group-results/${id}`}>{t("paper.wrong")}</a>
        </>
      )}
    </Page>
  );
}

function Sheet({ group, onEntered }: { group: GroupView; onEntered: (result: GroupResult) => void }) {
  const task = useGroupTask(wordsOf("paper.problems"));
  const { id: groupId, members } = group;
  const draft = () => drafts.get(groupId) ?? { typed: {} };
  const amend = (changes: Partial<Draft>) => (drafts.set(groupId, { ...draft(), ...changes }), task.forget());

  async function enter() {
    const { typed, endedAt, isUnanswered, lastTry } = draft();
    const body = { totals: totalsOf(members.filter(({ id }) => typed[id]?.trim()), typed), endedAt };
    if (body.totals.length < 2 || body.totals.length > MOST_PLAYERS) throw new Failure(t("paper.howMany"));
    amend({ isUnanswered: true, lastTry: body });
    try {
      const insteadOf = { groupId, body: lastTry };
      onEntered(await sixto.call("POST /v1/groups/{groupId}/results", { groupId, body, insteadOf }));
      drafts.delete(groupId);
    } catch (error) {
      if (isFinal(error)) amend({ isUnanswered: isUnanswered && !isRefusal(error, "idempotency_key_reused") });
      throw error;
    }
  }

  const pickDay = (time: string) => amend({ endedAt: dateAt(Date.parse(time)) === today.value ? undefined : time });

  return (
    <>
      <Form onSubmit={() => task.run(enter)}>
        <div class="card stack">
          <DayField time={draft().endedAt} onPick={pickDay} />
          <p>{t("paper.how")}</p>
          <TotalFields members={members} typed={draft().typed} onType={(typed) => amend({ typed })} />
        </div>
        {draft().isUnanswered && !task.isBusy && <p class="notice" ref={bringIntoView}>{t("paper.unanswered")}</p>}
        <div class="controls stack">
          <Alert text={task.failure} />
          {task.refusal === "idempotency_key_reused" && (
            <a
              class="button"
              href={`#/group-results/${groupId}`}
              onClick={() => drafts.delete(groupId)}
            >
              {t("groups.screens.results")}
            </a>
          )}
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
