// What a game's screen says of playing on the phone.

import { isOnPhone, type SixtoError } from "sixto";
import { sixto } from "../api/sixto.ts";
import type { GameView } from "../api/types.ts";
import { useGo } from "../app/router.ts";
import type { Seated } from "../game/sitting.ts";
import { isOnlyPhone, partyOf } from "../one-phone/party.ts";
import { t, wordsOf } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { confirm } from "../ui/confirm.tsx";
import { Alert } from "../ui/notices.tsx";
import { refusalText, useTask } from "../ui/task.ts";
import { canPlayOnPhone } from "./choosing.ts";
import { downloadState } from "./download.ts";
import { engineState } from "./engine.ts";
import { PhoneOffer, useStall } from "./offers.tsx";

/** Why a game on the phone cannot go on, if it cannot. */
export function EngineTrouble({ gameId }: { gameId: string }) {
  if (!isOnPhone(gameId) || !downloadState.value) return null;
  if (!canPlayOnPhone()) return <a class="notice" href="#/offline">{t("onPhone.missing")}</a>;
  return <Alert text={engineState.value === "failed" && t("onPhone.failed")} />;
}

/** Stands in for a game on the phone whose view is not kept. */
export function Opening({ gameId, error }: { gameId: string; error?: SixtoError }) {
  if (refusalText(error)) return <Alert text={t("onPhone.unreadable")} />;
  const isUnderWay = canPlayOnPhone() && engineState.value !== "failed";
  return isUnderWay ? <p class="loading">{t("onPhone.starting")}</p> : <EngineTrouble gameId={gameId} />;
}

/** A game on the server in which nobody else waits, and whose move does not get through. */
export function StalledGame({ view, sitting }: Seated) {
  const { pending } = sitting.state.value;
  const isLate = useStall(Boolean(pending));
  if (!(isLate || pending?.isHeldUp) || isOnPhone(view.id) || !isOnlyPhone(view)) return null;
  const companions = partyOf(view).slice(1).map(({ name }) => ({ name: name ?? t("group.member") }));
  const game = { bots: view.seats.flatMap(({ bot }) => bot ?? []), companions, hints: view.hints, rules: view.rules };
  return <PhoneOffer game={game} why={t("onPhone.gameStalls")} />;
}

export function Removing({ view: { id: gameId } }: { view: GameView }) {
  const [task, go] = [useTask(), useGo()];

  async function remove() {
    if (!await confirm(wordsOf("onPhone.removing"))) return;
    await sixto.call("POST /v1/games/{gameId}/leave", { gameId });
    go("#/", { replace: true });
  }

  return (
    <>
      <p class="muted centered">{t("onPhone.terms")}</p>
      <Button kind="quiet" off={task.isBusy} onClick={() => task.run(remove)}>{t("onPhone.removing.yes")}</Button>
      <Alert text={task.failure} />
    </>
  );
}
