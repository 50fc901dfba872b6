import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { Alert } from "../ui/notices.tsx";
import { useTask } from "../ui/task.ts";
import { allKinds, chooseKinds, decline, hasChosen, support } from "./device.ts";

/** The offer of notifications, for a player who is waiting for another person. It stays until it is answered. */
export function PushOffer() {
  const task = useTask();
  const state = support();
  const wasJustBlocked = task.isBusy || task.failure;
  if (hasChosen() || state === "impossible" || (state === "blocked" && !wasJustBlocked)) return null;
  return (
    <section class="card stack push-offer">
      {state !== "blocked" && <p>{t(state === "possible" ? "push.offer" : "push.states.needsHomeScreen")}</p>}
      <Alert text={task.failure} />
      <div class="buttons">
        <Button onClick={decline}>{t(state === "possible" ? "push.decline" : "dismiss")}</Button>
        {state === "possible" && (
          <Button
            kind="primary"
            off={task.isBusy}
            onClick={() => task.run(() => chooseKinds(allKinds()))}
          >
            {t("push.accept")}
          </Button>
        )}
      </div>
    </section>
  );
}
