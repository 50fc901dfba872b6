import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form, Select } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

const LONGEST_NOTE = 500;

export function Report({ playerId, gameId }: { playerId: string; gameId?: string }) {
  const task = useTask({ not_found: t("player.gone"), rate_limited: t("report.enough") });
  const [reason, setReason] = useState("name");
  const [note, setNote] = useState("");
  const [isAdding, setAdding] = useState(false);

  async function send() {
    await sixto.call("POST /v1/reports", { body: { playerId, reason, gameId, note: note.trim() || undefined } });
    setNote("");
    setAdding(true);
    return t("report.sent");
  }

  if (task.news) {
    return (
      <div class="card stack">
        <p role="alert">{task.news}</p>
        <Button kind="quiet" onClick={() => task.forget()}>{t("report.add")}</Button>
      </div>
    );
  }
  return (
    <details class="card" open={isAdding}>
      <summary>
        <h2>{t(isAdding ? "report.add" : "report.title")}</h2>
      </summary>
      <Form onSubmit={() => task.run(send)}>
        <Select
          label={t("report.reason")}
          options={Object.entries(wordsOf("report.reasons"))}
          value={reason}
          onPick={setReason}
        />
        <label class="field">
          <span>{t("report.note")}</span>
          <textarea
            rows={3}
            maxLength={LONGEST_NOTE}
            dir="auto"
            value={note}
            onInput={({ currentTarget }) => setNote(currentTarget.value)}
          />
        </label>
        <Alert text={task.failure} />
        <Button off={task.isBusy}>{t("report.send")}</Button>
      </Form>
    </details>
  );
}
