import { clsx } from "clsx";
import { useState } from "preact/hooks";
import { Button } from "../../ui/buttons.tsx";
import { Field, Form } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import type { Task } from "../../ui/task.ts";

const FITS_IN_LARGE_TYPE = 14;

interface Props {
  words: { detail: string; label: string; submit: string };
  task: Task;
  onSubmit: (code: string) => Promise<void>;
}

export function CodeForm({ words, task, onSubmit }: Props) {
  const [code, setCode] = useState("");
  return (
    <Form onSubmit={() => task.run(() => onSubmit(code))}>
      <div class="card stack">
        <p>{words.detail}</p>
        <CodeField label={words.label} code={code} onType={setCode} />
      </div>
      <Alert text={task.failure} />
      <Button kind="primary" off={task.isBusy}>{words.submit}</Button>
    </Form>
  );
}

export const CodeField = ({ label, code, onType }: { label: string; code: string; onType: (code: string) => void }) => (
  <Field
    label={label}
    class={clsx("code", code.length > FITS_IN_LARGE_TYPE && "long")}
    value={code}
    required
    autocomplete="off"
    autocapitalize="characters"
    spellcheck={false}
    onType={onType}
  />
);
