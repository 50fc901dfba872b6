import { useFollowed } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { addPasskey, hasPasskeys } from "../../keeping/passkeys.ts";
import { holdsKey } from "../../keeping/recovery-key.tsx";
import { me, notePlayer } from "../../state/session.ts";
import { day, isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { useOwn } from "../../ui/hooks.ts";
import { Outcome } from "../../ui/notices.tsx";
import { Loading } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";
import { Removable } from "./removable.tsx";

export function Passkeys() {
  const [task, left] = [useTask(), useOwn((left) => left)];
  const { hasPasskey } = me();
  const { value: passkeys, error, refresh } = useFollowed(
    async (get) => hasPasskey ? (await get("GET /v1/me/passkeys")).passkeys : [],
    { when: hasPasskey },
  );

  async function remove(passkey: Schemas["Passkey"]) {
    // Another phone may have removed the others.
    const others = (await sixto.call("GET /v1/me/passkeys")).passkeys.filter(({ id }) => id !== passkey.id);
    const isLastWay = others.length === 0 && !holdsKey() && !me().identities?.length;
    const question = t("passkeys.question", { name: isolated(passkey.name) });
    const detail = `${t("passkeys.effect")} ${isLastWay ? t("signIns.lastWayBack") : ""}`;
    if (left.aborted || !await confirm({ question, detail, yes: t("passkeys.remove") })) return;
    await sixto.call("DELETE /v1/me/passkeys/{passkeyId}", { passkeyId: passkey.id });
    notePlayer({ ...me(), hasPasskey: others.length > 0 });
    // The phones that signed in with it have gone too.
    sixto.refresh();
    return t("passkeys.removed");
  }

  return (
    <section class="card stack passkeys">
      <h2>{t("passkeys.title")}</h2>
      <p>{t("passkeys.detail")}</p>
      {!passkeys && <Loading error={error} />}
      {Boolean(passkeys?.length) && (
        <ul class="stack">
          {passkeys?.map((passkey) => (
            <Removable
              key={passkey.id}
              name={isolated(passkey.name)}
              detail={t("passkeys.since", { day: day(passkey.createdAt) })}
            >
              <Button off={task.isBusy} onClick={() => task.run(() => remove(passkey))}>{t("passkeys.remove")}</Button>
            </Removable>
          ))}
        </ul>
      )}
      <Outcome of={task} />
      {hasPasskeys
        ? (
          <Button off={task.isBusy} onClick={() => task.run(() => addPasskey().finally(refresh))}>
            {t("passkeys.add")}
          </Button>
        )
        : <p class="muted">{t("passkeys.notHere")}</p>}
    </section>
  );
}
