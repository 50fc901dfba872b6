// What the screens that start a game say of playing on the phone.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { loadScreens } from "../app/loading.ts";
import { useGo } from "../app/router.ts";
import { needsInvitation } from "../state/invitation.ts";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { bringIntoView } from "../ui/focus.ts";
import { Switch } from "../ui/forms.tsx";
import { Alert } from "../ui/notices.tsx";
import { type Task, useTask } from "../ui/task.ts";
import { canPlayOnPhone, choosePhone, hasChosenPhone, isOnline, setUpOnPhone, usesPhone } from "./choosing.ts";
import { foreseeEngine } from "./engine.ts";

const STALL_MS = 4000;

export function useEngineWhen(isForeseen: boolean): void {
  useLayoutEffect(() => void (isForeseen && foreseeEngine()), [isForeseen]);
}

export function PhoneChoice({ isOfGroup = false }) {
  const isUsed = usesPhone(isOfGroup);
  useEngineWhen(isUsed);
  return canPlayOnPhone() && (
    <>
      {isOnline.value && !isOfGroup && !needsInvitation() && (
        <Switch checked={hasChosenPhone()} onPick={choosePhone}>{t("onPhone.choice")}</Switch>
      )}
      {isUsed && (
        <p class="notice" role="status">{!isOnline.value && t("onPhone.noConnection")} {t("onPhone.terms")}</p>
      )}
    </>
  );
}

/** True once `isWaiting` has lasted for some seconds. */
export function useStall(isWaiting: boolean): boolean {
  const [isLate, setLate] = useState(false);
  useLayoutEffect(() => {
    const timer = isWaiting ? setTimeout(() => setLate(true), STALL_MS) : 0;
    return () => (clearTimeout(timer), setLate(false));
  }, [isWaiting]);
  return isWaiting && isLate;
}

/** For a set-up that the server is slow to answer, or has not answered. `game` is missing if it cannot be the phone's. */
export function StalledSetUp({ task, game }: { task: Task; game?: Schemas["NewGame"] }) {
  const isLate = useStall(task.isBusy);
  // As it was at the tap.
  const isPhones = useMemo(() => usesPhone(Boolean(game?.groupId)), [task.isBusy]);
  if (!game) return null;
  if (isPhones) return task.isBusy && <p class="muted centered" role="status">{t("onPhone.starting")}</p>;
  return (isLate || task.mayPass) && <PhoneOffer game={game} why={t("onPhone.setUpStalls")} />;
}

export function PhoneOffer({ game, why }: { game: Schemas["NewGame"]; why: string }) {
  const [task, go] = [useTask(), useGo()];
  useEngineWhen(canPlayOnPhone());
  const start = () => task.run(async () => go((await Promise.all([setUpOnPhone(game), loadScreens()]))[0]));
  return canPlayOnPhone() && (
    <div class="notice" role="status" ref={bringIntoView}>
      <p>{why} {t("onPhone.terms")}</p>
      <Button off={task.isBusy} onClick={start}>{t(task.isBusy ? "onPhone.starting" : "onPhone.start")}</Button>
      <Alert text={task.failure} />
    </div>
  );
}
