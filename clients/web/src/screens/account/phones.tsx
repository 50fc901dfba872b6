import { useFollowed } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { phoneName, signOutOthers } from "../../keeping/other-phones.ts";
import { day } from "../../text/format.ts";
import { t, wordFor, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Outcome } from "../../ui/notices.tsx";
import { Loading } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";
import { Removable } from "./removable.tsx";

function since({ signedInWith, createdAt }: Schemas["ListedSession"]): string {
  if (!createdAt) return "";
  const values = { day: day(createdAt) };
  return wordFor("phones.ways", signedInWith, values) ?? t("phones.since", values);
}

/** Where the account is signed in. `onShutOut` hears that the transfer codes are being withdrawn. */
export function Phones({ onShutOut }: { onShutOut: () => void }) {
  const task = useTask();
  const { value, error, refresh } = useFollowed((get) => get("GET /v1/sessions"));

  async function remove(phone: Schemas["ListedSession"]) {
    const name = phoneName(phone);
    if (!await confirm(wordsOf("phones.confirmRemove", { name }))) return;
    await sixto.call("DELETE /v1/sessions/{sessionId}", { sessionId: phone.id });
    refresh();
    return t("phones.removed", { name });
  }

  async function shutOut() {
    if (!await confirm(wordsOf("account.confirmOthers"))) return;
    onShutOut();
    return signOutOthers().finally(refresh);
  }

  return (
    <section class="card stack phones">
      <h2>{t("phones.title")}</h2>
      {!value ? <Loading error={error} /> : (
        <ul class="stack">
          {value.sessions.map((phone) => (
            <Removable key={phone.id} name={phoneName(phone)} detail={since(phone)}>
              {phone.current
                ? <span class="pill">{t("phones.this")}</span>
                : (
                  <Button off={task.isBusy} onClick={() => task.run(() => remove(phone))}>
                    {t("phones.confirmRemove.yes")}
                  </Button>
                )}
            </Removable>
          ))}
        </ul>
      )}
      <Outcome of={task} />
      <Button kind="quiet" off={task.isBusy} onClick={() => task.run(shutOut)}>{t("account.confirmOthers.yes")}</Button>
    </section>
  );
}
