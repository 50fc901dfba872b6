// A game that waits for its players, or was cancelled while it did.

import { sixto, unless } from "../../api/sixto.ts";
import type { GameView } from "../../api/types.ts";
import { useGo } from "../../app/router.ts";
import { Failures } from "../../game/notices.tsx";
import type { Seated } from "../../game/sitting.ts";
import { GroupLink, groupName } from "../../groups/links.tsx";
import { forgetLobby } from "../../people/lobbies.tsx";
import { HolidayWarning, PublicNameNote } from "../../people/notes.tsx";
import { PushOffer } from "../../push/offer.tsx";
import { isLive } from "../../state/games.ts";
import { holidaysOf, namesOf } from "../../text/format.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Countdown } from "../../ui/countdown.tsx";
import { Page } from "../../ui/page.tsx";
import { InviteLink } from "./link.tsx";
import { freeSeats, isHosting, SeatList } from "./seats.tsx";
import { Terms } from "./terms.tsx";

export function Lobby({ view, sitting }: Seated) {
  const { id: gameId, seats, seatCount, matched, invited = [], declined = [] } = view;
  const [{ task }, isHost, go] = [sitting, isHosting(view), useGo()];
  const holidays = holidaysOf(seats.filter(({ seat }) => seat !== view.you.seat));

  async function start() {
    const question = {
      ...wordsOf("lobby.confirmStart"),
      ...(invited.length > 0 && { detail: t("lobby.startWithdraws") }),
    };
    if (await confirm(question)) sitting.act("start");
  }

  async function leave() {
    if (isHost && !await confirm(wordsOf("lobby.confirmCancel"))) return;
    await task.run(async () => {
      // The host may have freed the seat first.
      await sixto.call("POST /v1/games/{gameId}/leave", { gameId }).catch(unless("not_found"));
      forgetLobby(gameId);
      go(view.groupId ? `#/group/${view.groupId}` : "#/", { replace: true });
    });
  }

  return (
    <Page title={t(matched ? "quickMatch" : "lobby.title")}>
      <Failures sitting={sitting} />
      <section class="felt hero">
        <WhoIsAwaited view={view} />
        {matched && (
          <Button icon="bot" off={task.isBusy || seats.length > 1} onClick={() => sitting.act("fill")}>
            {t("lobby.fill", { bots: seatCount - 1 })}
          </Button>
        )}
      </section>
      <GroupLink of={view} />
      <PushOffer />
      <section class="card stack">
        <h2 aria-live="polite">{t("seatsTaken", { taken: seats.length, all: seatCount })}</h2>
        <SeatList view={view} sitting={sitting} />
        {declined.length > 0 && <p role="status">{whoDeclined(declined)}</p>}
        {holidays.length > 0 && <div>{holidays.map((text) => <p class="muted">{text}</p>)}</div>}
        <Terms of={view} />
        {!matched && <HolidayWarning of={view} />}
        <p class="muted">{t(matched ? "lobby.ratedWithPeople" : "onlyMatchesAreRated")}</p>
        {(matched || invited.length > 0) && <PublicNameNote />}
        {!matched && view.expiresAt && (
          <p class="muted">
            {t("lobby.expires")} <Countdown to={view.expiresAt} />
          </p>
        )}
      </section>
      {/* It stays in place, so that somebody who joins moves no button under the player's finger. */}
      {isHost && (
        <Button off={task.isBusy || seats.length === 1} onClick={start}>
          {t(view.groupId ? "lobby.startWithThese" : "lobby.start")}
        </Button>
      )}
      <Button kind="quiet" off={task.isBusy} onClick={leave}>
        {t(isHost ? "lobby.confirmCancel.yes" : matched ? "lobby.stopLooking" : "lobby.leave")}
      </Button>
    </Page>
  );
}

function WhoIsAwaited({ view }: { view: GameView }) {
  if (view.matched) {
    return (
      <>
        <h2>{t("lobby.looking")}</h2>
        <p>{t("lobby.botsStepIn")}</p>
        <Countdown to={view.expiresAt} />
        <p>{t(isLive(view) ? "lobby.stayHere" : "lobby.comeBack")}</p>
      </>
    );
  }
  if (freeSeats(view) === 0) {
    return [<h2>{t("waitingFor", { names: namesOf(view.invited ?? []) })}</h2>, <p>{t("lobby.startsWhenAnswered")}</p>];
  }
  const note = t("lobby.startsWhenFull");
  if (view.groupId) {
    const [name, inviteUrl] = [groupName(view), `${location.origin}/#/games/${view.id}/${view.groupId}`];
    return [
      <h2>{t("lobby.forGroup", { name })}</h2>,
      <p>{t("lobby.membersJoin")}</p>,
      <InviteLink to={{ inviteUrl }} text={t("lobby.groupShareText", { name })} note={note} />,
    ];
  }
  return [<h2>{t("lobby.invite")}</h2>, <InviteLink to={view} text={t("lobby.shareText")} note={note} />];
}

const whoDeclined = (people: { name: string }[]) =>
  t("lobby.haveDeclined", { names: namesOf(people), count: people.length });

function whyCancelled({ cancelReason, declined = [] }: GameView): string {
  if (cancelReason === "expired") return t("lobby.ranOut");
  if (cancelReason !== "declined") return t("wasCancelled");
  return declined.length > 0 ? `${whoDeclined(declined)} ${t("lobby.nobodyLeft")}` : t("lobby.declined");
}

export const Cancelled = ({ view }: { view: GameView }) => (
  <Page title={t(view.cancelReason === "expired" ? "lobby.expired" : "lobby.cancelled")}>
    <p class="card">{whyCancelled(view)}</p>
    {view.groupId ? <GroupLink of={view} /> : <a class="button primary" href="#/new">{t("screens.setup")}</a>}
  </Page>
);
