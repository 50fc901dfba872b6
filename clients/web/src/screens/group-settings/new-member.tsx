import { useRef, useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { GroupView } from "../../api/types.ts";
import { useGroupTask } from "../../groups/kept.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { Outcome } from "../../ui/notices.tsx";
import { Failure } from "../../ui/task.ts";

/** The form with which the owner adds a member who has no account. */
export function NewMember({ group }: { group: GroupView }) {
  const task = useGroupTask();
  const [typed, setTyped] = useState("");
  /** A lost answer may have made this member already, and a second tap then finds them. */
  const tried = useRef("");

  async function add() {
    const name = typed.trim();
    const namesake = group.members.find((one) => one.name.toLowerCase() === name.toLowerCase());
    if (namesake && name !== tried.current) {
      throw new Failure(t("settings.nameTaken", { name: isolated(namesake.name) }));
    }
    tried.current = name;
    const added = namesake ??
      await sixto.call("POST /v1/groups/{groupId}/members", { groupId: group.id, body: { name } });
    setTyped(tried.current = "");
    return t("settings.added", { name: isolated(added.name) });
  }

  return (
    <Form onSubmit={() => task.run(add)}>
      <Field label={t("settings.newMember")} value={typed} required autocomplete="off" dir="auto" onType={setTyped} />
      <Button icon="plus" off={task.isBusy}>{t("settings.add")}</Button>
      <Outcome of={task} />
    </Form>
  );
}
