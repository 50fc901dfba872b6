// "Keep your games", for a player who has something to lose and no way back in.
// It shows on the list of games, a result and a group, and never at the table.

import { useFollowed } from "../api/hooks.ts";
import { sixto } from "../api/sixto.ts";
import { useGuests } from "../guests/state.ts";
import { Kept } from "../state/kept.ts";
import { me, readPlayer } from "../state/session.ts";
import { DAY_MS } from "../state/time.ts";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { Alert, Done } from "../ui/notices.tsx";
import { useTask } from "../ui/task.ts";
import { AlreadyPlay } from "./already-play.tsx";
import { addPasskey, makesOwnPasskeys } from "./passkeys.ts";
import { holdsKey, ShownKey, useNewKey } from "./recovery-key.tsx";

const FIRST_PAUSE_DAYS = 7;
const LATER_PAUSE_DAYS = 30;

const reminders = new Kept<number>("keep");

function putOff(): void {
  const days = reminders.get("next") ? LATER_PAUSE_DAYS : FIRST_PAUSE_DAYS;
  reminders.set("next", sixto.now() + days * DAY_MS);
}

/** The player in a sign-in's answer does not say which ways back they have. */
const isKnown = () => me().identities !== undefined;
const isSafe = () => me().hasPasskey || holdsKey() || Boolean(me().identities?.length);

export function KeepOffer() {
  const [task, { key, makeKey }, guests] = [useTask(), useNewKey(), useGuests()];
  const isDue = sixto.now() >= (reminders.get("next") ?? 0) && guests.length === 0;
  useFollowed(async (get) => isKnown() || await readPlayer(get));
  if (task.news) return <Done text={task.news} />;
  if (!key && !task.isBusy && (!isDue || !isKnown() || isSafe())) return null;
  const byPasskey = makesOwnPasskeys.value;
  return (
    <section class="card stack keep-offer">
      <h2>{t("keep.title")}</h2>
      <p>{t(byPasskey && !key ? "keep.byPasskey" : "keep.byKey")}</p>
      {key ? <ShownKey text={key} /> : (
        <>
          <Alert text={task.failure} />
          <Button kind="primary" off={task.isBusy} onClick={() => task.run(byPasskey ? addPasskey : makeKey)}>
            {t(byPasskey ? "keep.accept" : "recovery.make")}
          </Button>
          {byPasskey && task.failure && <Button onClick={() => task.run(makeKey)}>{t("recovery.make")}</Button>}
          <div class="buttons">
            <Button kind="quiet" off={task.isBusy} onClick={putOff}>{t("keep.later")}</Button>
            <AlreadyPlay kind="button quiet" />
          </div>
        </>
      )}
    </section>
  );
}
