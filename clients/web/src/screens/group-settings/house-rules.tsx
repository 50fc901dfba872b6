import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { GroupView } from "../../api/types.ts";
import { isOwner, keepGroup, useGroupTask } from "../../groups/kept.ts";
import { usual } from "../../state/server.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form } from "../../ui/forms.tsx";
import { Outcome } from "../../ui/notices.tsx";
import { ChangedRules } from "../lobby/terms.tsx";
import { RuleFields, rulesOf, typedOf, type TypedRules } from "../setup/house-rules.tsx";

/** The rules of the group's games and rounds, which the owner sets. */
export function GroupRules({ group }: { group: GroupView }) {
  const task = useGroupTask();
  const [draft, setDraft] = useState<TypedRules>();
  const typed = draft ?? (group.rules ? typedOf(group.rules) : {});

  async function save() {
    keepGroup(await sixto.call("PATCH /v1/groups/{groupId}", { groupId: group.id, body: { rules: rulesOf(typed) } }));
    setDraft(undefined);
    return t("settings.rulesSaved");
  }

  if (!isOwner(group)) {
    return group.rules && (
      <section class="card stack">
        <h2>{t("setup.houseRules")}</h2>
        <p class="terms">
          <ChangedRules of={group.rules} />
        </p>
      </section>
    );
  }
  return (
    <details class="card">
      <summary>
        <h2>{t("setup.houseRules")}</h2>
      </summary>
      <Form onSubmit={() => task.run(save)}>
        <p class="muted">{t("settings.rulesHold")}</p>
        <RuleFields
          typed={typed}
          usual={usual.rules}
          isAlone={false}
          onType={(typed) => (setDraft(typed), task.forget())}
        />
        <Button off={task.isBusy || !draft}>{t("settings.saveRules")}</Button>
        <Outcome of={task} />
      </Form>
    </details>
  );
}
