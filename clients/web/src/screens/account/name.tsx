import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import { hiddenName, PublicNameNote } from "../../people/notes.tsx";
import { me, notePlayer } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form, NameField } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

export function Name() {
  const task = useTask();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? me().name;

  const save = () =>
    task.run(async () => {
      notePlayer(await sixto.call("PATCH /v1/me", { body: { name } }));
      setTyped(undefined);
      return t(hiddenName() ? "account.savedForLinks" : "account.saved");
    });

  if (me().nameLocked) {
    return (
      <section class="card stack">
        <h2>{isolated(me().name)}</h2>
        <p role="status">{t("account.nameLocked")}</p>
      </section>
    );
  }
  return (
    <div class="card">
      <Form onSubmit={save}>
        <NameField value={name} onType={(typed) => (setTyped(typed), task.forget())} />
        <p class="muted" role="status">{task.news ?? t("account.nameDetail")}</p>
        <PublicNameNote />
        <Alert text={task.failure} />
        <Button off={task.isBusy}>{t("account.save")}</Button>
      </Form>
    </div>
  );
}
