import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { tickingNow } from "../../state/time.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Countdown } from "../../ui/countdown.tsx";
import { Alert } from "../../ui/notices.tsx";
import { BigCode } from "../../ui/share.tsx";
import { useTask } from "../../ui/task.ts";

/** Letting another phone in with a code, and shutting all others out. */
export function OtherPhones() {
  const task = useTask();
  const [transfer, setTransfer] = useState<Schemas["TransferCode"]>();

  async function withdrawCodes() {
    setTransfer(undefined);
    await sixto.call("DELETE /v1/me/transfer-codes");
  }

  const makeCode = () =>
    task.run(async () => {
      await withdrawCodes();
      setTransfer(await sixto.call("POST /v1/me/transfer-codes"));
    });

  const shutOut = async () =>
    await confirm(wordsOf("account.confirmOthers")) && task.run(async () => {
      await withdrawCodes();
      await sixto.call("DELETE /v1/sessions/others");
      return t("account.othersAreOut");
    });

  return (
    <section class="card stack">
      <h2>{t("account.move")}</h2>
      <p>{t("account.moveDetail", { link: t("screens.transferCode") })}</p>
      {transfer && Date.parse(transfer.expiresAt) > tickingNow() && (
        <div class="felt hero">
          <div role="alert">
            <BigCode code={transfer.code} />
          </div>
          <Countdown to={transfer.expiresAt} />
        </div>
      )}
      <Alert text={task.failure} />
      <Button kind="primary" off={task.isBusy} onClick={makeCode}>
        {t(transfer ? "account.newCode" : "account.showCode")}
      </Button>
      <a class="text-link" href="#/sign-in">{t("screens.transferCode")}</a>
      <Button kind="quiet" off={task.isBusy} onClick={shutOut}>{t("account.confirmOthers.yes")}</Button>
      {task.news && <p class="notice" role="alert">{task.news}</p>}
    </section>
  );
}
