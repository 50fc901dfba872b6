import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { useGroupTask } from "../../groups/kept.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { DayField, TotalFields, totalsOf, type Typed } from "./fields.tsx";

interface Props {
  groupId: string;
  result: Schemas["GroupResult"];
  onCorrected?: (result: Schemas["GroupResult"]) => void;
}

/** A button that opens a paper result's totals and day, for those who may correct it. */
export function Correcting({ groupId, result, onCorrected }: Props) {
  const task = useGroupTask(wordsOf("results.problems"));
  const [draft, setDraft] = useState<{ typed: Typed; endedAt?: string }>();
  const members = result.ranking.flatMap(({ memberId: id, name, total }) => id && name ? { id, name, total } : []);
  if (!result.mayCorrect) return null;
  if (!draft) {
    const typed = Object.fromEntries(members.map(({ id, total }) => [id, `${total}`]));
    return <Button kind="quiet" onClick={() => (setDraft({ typed }), task.forget())}>{t("results.correct")}</Button>;
  }

  const save = async () => {
    const body = { totals: members.length > 0 ? totalsOf(members, draft.typed) : undefined, endedAt: draft.endedAt };
    const input = { groupId, resultId: result.id, body };
    const corrected = await sixto.call("PUT /v1/groups/{groupId}/results/{resultId}", input);
    onCorrected?.(corrected);
    setDraft(undefined);
  };

  return (
    <Form onSubmit={() => task.run(save)}>
      <DayField time={result.endedAt} onPick={(endedAt) => setDraft({ ...draft, endedAt })} />
      <TotalFields members={members} typed={draft.typed} onType={(typed) => setDraft({ ...draft, typed })} />
      <Alert text={task.failure} />
      <div class="buttons">
        <Button onClick={() => setDraft(undefined)}>{t("cancel")}</Button>
        <Button kind="primary" off={task.isBusy}>{t("results.saveCorrection")}</Button>
      </div>
    </Form>
  );
}
