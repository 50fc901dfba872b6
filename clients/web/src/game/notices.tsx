// What the player must know about their own seat and those they wait for, above everything else.

import type { GameView } from "../api/types.ts";
import { stillPlaying } from "../one-phone/party.ts";
import { standInRead } from "../state/games.ts";
import { lastOwnTurn, stoodInTurns } from "../state/history.ts";
import { holidaysOf, list } from "../text/format.ts";
import { t, words } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { bringIntoView } from "../ui/focus.ts";
import { Alert, Dismissible } from "../ui/notices.tsx";
import { ratedText } from "./outcome.ts";
import type { Seated, Sitting } from "./sitting.ts";

const MOST_TURNS_NAMED = 3;

export const standInText = (turns: number[]) =>
  t(turns.length > MOST_TURNS_NAMED ? "seat.standInOften" : "seat.standIn", {
    turns: list(turns.map(String)),
    count: turns.length,
  });

export function Failures({ sitting: { refusedMove, rematching, moving, task } }: { sitting: Sitting }) {
  const refused = refusedMove.value && `${t("play.moveRefused")} ${words.error(refusedMove.value)}`;
  return (
    <>
      {refused && <Dismissible text={refused} kind="bad" onDismiss={() => refusedMove.value = undefined} />}
      <Alert text={rematching.failure ?? moving.failure ?? task.failure} />
    </>
  );
}

export function SeatNotice({ view, sitting }: Seated) {
  // The last turns are played back after the end, when there is no seat to take back.
  if (view.result) return null;
  const { status, declined } = view.seats[view.you.seat] ?? {};
  if (stillPlaying(view).length === 0) {
    const gone = t(declined ? "seat.declined" : "seat.resigned");
    return <p key="gone" class="notice" role="status" ref={bringIntoView}>{gone}</p>;
  }
  if (status === "away") {
    return (
      <div class="notice" role="alert">
        <p>{t("seat.away")}</p>
        <Button kind="primary" off={sitting.task.isBusy} onClick={() => sitting.act("resume")}>
          {t("seat.resume")}
        </Button>
      </div>
    );
  }
  const readThrough = Math.max(standInRead.get(view.id) ?? 0, lastOwnTurn(view));
  const unread = stoodInTurns(view).filter((number) => number > readThrough);
  if (unread.length > 0) {
    const text = standInText(unread) + (view.you.timeoutsLeft === 1 ? ` ${t("seat.oneMoreMiss")}` : "");
    return <Dismissible text={text} onDismiss={() => standInRead.set(view.id, Math.max(...unread))} />;
  }
  // What kind of game this is goes with the player's first move, because the sheet needs the room.
  const kind = lastOwnTurn(view) === 0 && (view.daily ? t("daily.terms") : ratedText(view));
  return kind && <p class="notice">{kind}</p>;
}

export function HolidayNotice({ view: { seats, waitingFor, you } }: { view: GameView }) {
  const holidays = you.decision ? [] : holidaysOf(seats.filter(({ seat }) => waitingFor.includes(seat)));
  return holidays.length > 0 && <div class="notice">{holidays.map((text) => <p>{text}</p>)}</div>;
}
