// What a guest has who played on this phone before the sign-in, and the offer to bring it along.

import { type Belongings, type Guest, SixtoError } from "sixto";
import { isBanned } from "../api/reach.ts";
import { sixto } from "../api/sixto.ts";
import { inheritChoice } from "../push/device.ts";
import { me } from "../state/session.ts";
import { isolated } from "../text/format.ts";
import { t, words, wordsOf } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { confirm } from "../ui/confirm.tsx";
import { Alert, Outcome } from "../ui/notices.tsx";
import { isFinal, type Task, useTask } from "../ui/task.ts";
import { guestName, playAs, useGuests } from "./state.ts";

export function GuestOffers() {
  const task = useTask({ not_found: t("guest.gone") });
  // One that has nothing goes by itself, and should not flash up before.
  const guests = useGuests().filter(({ has, error, isMain }) => has || error || isMain);
  return (
    <>
      {guests.map((guest) => <Offer key={guest.playerId} guest={guest} task={task} />)}
      {(guests.length === 0 ? task.news || task.refusal : task.news) && <Outcome of={task} />}
    </>
  );
}

function Offer({ guest, task }: { guest: Guest; task: Task }) {
  const { playerId, has, error, isComing, isMain } = guest;
  const names = { guest: guestName(guest), name: isolated(me().name) };
  const canCome = !isMain && !isBanned.value;

  const bring = () =>
    task.run(async () => {
      inheritChoice(playerId);
      // What may pass shows in the guest's state, for as long as the library keeps trying.
      const explain = (error: unknown) =>
        error instanceof SixtoError && !isFinal(error) ? undefined : Promise.reject(error);
      return await sixto.bringAlong(playerId).then(() => t("guest.brought", names), explain);
    });

  const leave = async () =>
    await confirm(wordsOf("guest.confirmLeave", names)) && task.run(() => sixto.leaveBehind(playerId));

  const problem = error?.code === "banned" ? { code: "other_banned" } : error;
  return (
    <section class="card stack guest">
      <h2>{t(canCome ? "guest.question" : "guest.waits", names)}</h2>
      {has && <Has {...has} />}
      {canCome && <p>{t("guest.effect", names)}</p>}
      {isComing
        ? <p class="notice" role="status">{t(error ? "guest.heldUp" : "guest.coming")}</p>
        : <Alert text={task.failure ?? (problem && words.error(problem))} />}
      {canCome && <Button kind="primary" off={task.isBusy || isComing} onClick={bring}>{t("guest.bring")}</Button>}
      {!isComing && (
        <div class="buttons">
          <Button kind={canCome && "quiet"} off={task.isBusy} onClick={() => task.run(() => playAs(guest))}>
            {t("guest.playAs", names)}
          </Button>
          <Button kind="quiet" off={task.isBusy} onClick={leave}>{t("guest.confirmLeave.yes", names)}</Button>
        </div>
      )}
    </section>
  );
}

const Has = ({ openGames, finishedGames, hasDailyGames, groups }: Belongings) => (
  <ul>
    {openGames > 0 && <li>{t("guest.openGames", { count: openGames })}</li>}
    {finishedGames > 0 && <li>{t("guest.finishedGames", { count: finishedGames })}</li>}
    {hasDailyGames && <li>{t("guest.dailyGames")}</li>}
    {groups.map((name) => <li>{t("guest.group", { name: isolated(name) })}</li>)}
  </ul>
);
