import { holdsKey, ShownKey, useNewKey } from "../../keeping/recovery-key.tsx";
import { me } from "../../state/session.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

export function RecoveryKey() {
  const [task, { key, makeKey }] = [useTask(), useNewKey()];
  const hasKey = me().hasRecoveryKey;
  return (
    <section class="card stack">
      <h2>{t("recovery.title")}</h2>
      <p>{t(holdsKey() && !key ? "recovery.exists" : "recovery.detail")}</p>
      {key && <ShownKey text={key} />}
      <Alert text={task.failure} />
      {hasKey && !holdsKey() && !task.isBusy && <p class="notice" role="status">{t("recovery.inDoubt")}</p>}
      <Button off={task.isBusy} onClick={() => task.run(makeKey)}>
        {t(hasKey ? "recovery.replace" : "recovery.make")}
      </Button>
    </section>
  );
}
