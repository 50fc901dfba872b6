import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { tickingNow } from "../../state/time.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Countdown } from "../../ui/countdown.tsx";
import { Alert } from "../../ui/notices.tsx";
import { BigCode } from "../../ui/share.tsx";
import { useTask } from "../../ui/task.ts";
import { Phones } from "./phones.tsx";

/** Letting another phone in with a code, and those that are in. */
export function OtherPhones() {
  const task = useTask();
  const [transfer, setTransfer] = useState<Schemas["TransferCode"]>();

  const makeCode = () =>
    task.run(async () => {
      setTransfer(undefined);
      await sixto.call("DELETE /v1/me/transfer-codes");
      setTransfer(await sixto.call("POST /v1/me/transfer-codes"));
    });

  return (
    <>
      <section class="card stack">
        <h2>{t("account.move")}</h2>
        <p>{t("account.moveDetail", { link: t("screens.signIn") })}</p>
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
        <a class="text-link" href="#/sign-in">{t("account.otherAccount")}</a>
      </section>
      <Phones onShutOut={() => setTransfer(undefined)} />
    </>
  );
}
