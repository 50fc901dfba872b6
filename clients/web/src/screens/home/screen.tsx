// The player's games, those that wait for them on top.

import { useLayoutEffect, useState } from "preact/hooks";
import type { SixtoError } from "sixto";
import type { ListedGame } from "../../api/types.ts";
import { placeAtHome, useGo } from "../../app/router.ts";
import { DailyCard } from "../../daily/card.tsx";
import { myGroups } from "../../groups/kept.ts";
import { GuestOffers } from "../../guests/offers.tsx";
import { LostPhone } from "../../keeping/lost-phone.tsx";
import { KeepOffer } from "../../keeping/offer.tsx";
import { canPlayOnPhone, usesPhone } from "../../on-phone/choosing.ts";
import { usePhoneGames } from "../../on-phone/games.ts";
import { useEngineWhen } from "../../on-phone/offers.tsx";
import { isUnreadable } from "../../on-phone/store.ts";
import { InvitationCards } from "../../people/invitation-cards.tsx";
import { forgetLobby, keptLobbies, LobbyWatch, lostSeats, whySeatIsLost } from "../../people/lobbies.tsx";
import { HolidayLink } from "../../people/notes.tsx";
import { openInvitations } from "../../state/people.ts";
import { useConfig } from "../../state/server.ts";
import { usePlayer } from "../../state/session.ts";
import { t, words } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { ScatteredDice } from "../../ui/dice.tsx";
import { Alert, Dismissible } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";
import { GameList, isAway } from "./entry.tsx";
import { fetchOlder, PAGE, useLists } from "./lists.ts";

export function Home() {
  const [paging, go] = [useTask(), useGo()];
  const { active, finished, error, isSettled } = useLists();
  const [onPhone, [pages, setPages]] = [usePhoneGames(), useState(1)];
  useEngineWhen(usesPhone());
  usePlayer();
  useLayoutEffect(() => void scrollTo(0, placeAtHome), []);
  const [invitations, listed] = [openInvitations(), finished?.games ?? []];
  const games = active?.filter(({ id, endedAt }) => !endedAt && !listed.some((game) => game.id === id)) ?? [];
  const due = games.filter((game) => game.yourTurn);
  const justEnded = active?.filter(({ id, endedAt }) => endedAt && !listed.some((game) => game.id === id)) ?? [];
  const ended = [...justEnded, ...listed];
  const hasMuchToLose = Boolean(myGroups()?.length) || [...games, ...ended].some(isWorthKeeping);
  const running = onPhone?.filter(({ endedAt }) => !endedAt) ?? [];
  const endedHere = onPhone?.filter(({ endedAt }) => endedAt) ?? [];
  const allEnded = [...ended, ...endedHere.slice(0, pages * PAGE)]
    .sort((one, other) => (other.endedAt ?? "").localeCompare(one.endedAt ?? ""));
  const showOlder = () => (setPages(pages + 1), finished?.nextCursor && paging.run(fetchOlder));
  return (
    <Page
      title={t("sections.games")}
      tab={due.length > 0 ? `(${due.length}) Sixto` : "Sixto"}
      back={false}
      kind="section home"
    >
      {error && <Stale error={error} hasList={Boolean(active)} />}
      {canPlayOnPhone() && isUnreadable.value && <p class="notice">{t("onPhone.unreadable")}</p>}
      <GuestOffers />
      <HolidayLink />
      {active && <LobbyWatch ids={keptLobbies().filter((id) => !active.some((game) => game.id === id))} />}
      {lostSeats().map((id) => (
        <Dismissible
          key={id}
          text={whySeatIsLost(id) ?? ""}
          onDismiss={() => forgetLobby(id)}
        />
      ))}
      <DailyCard leadsToEarlier />
      <div class="invitations">
        <InvitationCards invitations={invitations} onAnswer={(id, isAccepted) => isAccepted && go(`#/games/${id}`)} />
      </div>
      <GameList heading={t("yourTurn")} games={[...due, ...running]} />
      <GameList heading={t("home.away")} games={games.filter(isAway)} />
      <LostPhone />
      {hasMuchToLose && <KeepOffer />}
      {games.length + invitations.length + running.length === 0 &&
        (active && isSettled && onPhone ? <EmptyTable hasPlayed={allEnded.length > 0} /> : !error && <Loading />)}
      <GameList heading={t("home.waiting")} games={games.filter((game) => !game.yourTurn && !isAway(game))} />
      <GameList heading={t("home.finished")} games={allEnded} />
      <Alert text={paging.failure} />
      {(finished?.nextCursor || endedHere.length > pages * PAGE) && (
        <Button kind="quiet" off={paging.isBusy} onClick={showOlder}>{t("home.older")}</Button>
      )}
    </Page>
  );
}

const isWorthKeeping = ({ status, seats }: ListedGame) =>
  status === "finished" || (status !== "cancelled" && seats.filter((seat) => seat.playerId).length > 1);

function Stale({ error, hasList }: { error: SixtoError; hasList: boolean }) {
  const isClosed = error.code === "maintenance";
  return (
    <p class="notice stale" role="status">
      {hasList && t("home.stale")} {(isClosed || !hasList) && words.error(error)} {isClosed && <OperatorsNotice />}
    </p>
  );
}

const OperatorsNotice = () => useConfig()?.notice;

const EmptyTable = ({ hasPlayed }: { hasPlayed: boolean }) => (
  <section class="felt hero">
    {!hasPlayed && <ScatteredDice />}
    <h2>{t(hasPlayed ? "home.noneRunning" : "home.noGames")}</h2>
    {!hasPlayed && <p>{t("home.waysToPlay")}</p>}
    <a class="button primary" href="#/play">{t("home.start")}</a>
  </section>
);
