import { useLayoutEffect, useState } from "preact/hooks";
import { playerId } from "../../api/sixto.ts";
import { loadScreens, screens } from "../../app/loading.ts";
import { linkedGame, useGo } from "../../app/router.ts";
import { today } from "../../daily/dates.ts";
import { begin as beginDay } from "../../daily/days.ts";
import { guestName, playAs, useGuests } from "../../guests/state.ts";
import { AlreadyPlay } from "../../keeping/already-play.tsx";
import { canPlayOnPhone, lastName, usesPhone } from "../../on-phone/choosing.ts";
import { usePhoneGames } from "../../on-phone/games.ts";
import { PhoneChoice, StalledSetUp } from "../../on-phone/offers.tsx";
import { chooseLevel, playNow, quickGame, usualLevel } from "../../state/games.ts";
import { needsInvitation } from "../../state/invitation.ts";
import { useConfig } from "../../state/server.ts";
import { enteredName, lastEnding } from "../../state/session.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { ScatteredDice } from "../../ui/dice.tsx";
import { Choices, Form, NameField } from "../../ui/forms.tsx";
import { useOwn } from "../../ui/hooks.ts";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";
import { becomePlayer } from "./starting.ts";

/** The bots of a game that starts at once, another way to start one, or the address at which one is chosen. */
type Next = string[] | (() => Promise<string>) | string;

/** These two set-ups sign up by themselves, if the game turns out to be the server's. */
const needsNoAccount = (next: Next) =>
  Array.isArray(next) ? usesPhone() : canPlayOnPhone() && (next === "#/new/bots" || next === "#/new/phone");
const playDaily = async () => `#/games/${await beginDay(today.value)}`;

/** The first visit: a name, and one tap to a game. */
export function Welcome() {
  const [task, go] = [useTask(), useGo()];
  const left = useOwn((signal) => signal);
  const ending = lastEnding();
  const guests = useGuests();
  const [asked, setAsked] = useState<string[]>();
  const hasPhoneGames = Boolean(usePhoneGames()?.length);
  const playBot = [usualLevel()];
  // A shared daily result links here.
  const [isForDaily] = useState(location.hash === "#/daily");
  useLayoutEffect(() => {
    document.title = "Sixto";
    enteredName.value ||= lastName();
    history.replaceState(history.state, "", isForDaily ? "/#/daily" : "/#/");
  }, []);
  useConfig();
  const isClosed = needsInvitation();
  useLayoutEffect(() => void (isClosed && loadScreens()), [isClosed]);
  const ByInvitation = screens.value?.ByInvitation;

  const begin = (next: Next) =>
    document.forms[0]?.reportValidity() && task.run(async () => {
      const loading = loadScreens();
      setAsked(Array.isArray(next) ? next : undefined);
      if (!needsNoAccount(next)) await becomePlayer();
      if (left.aborted) return;
      const address = typeof next === "string" ? next : await (Array.isArray(next) ? playNow(next) : next());
      await loading;
      go(address);
    });

  const way = (label: string, next: Next) => <Button off={task.isBusy} onClick={() => begin(next)}>{label}</Button>;

  const comingBack = (
    <>
      {guests.map((guest) => (
        <Button off={task.isBusy} onClick={() => task.run(() => playAs(guest))}>
          {t("guest.playAs", { guest: guestName(guest) })}
        </Button>
      ))}
      {hasPhoneGames && <a class="button" href="#/offline">{t("onPhone.games")}</a>}
    </>
  );

  return (
    <main class="page welcome">
      <div class="felt hero">
        <ScatteredDice />
        <h1 class="logo" tabIndex={-1}>Sixto</h1>
        <p>{t("welcome.tagline")}</p>
      </div>
      {ending && <p class="notice" role="status">{t(`welcome.endings.${ending}`)}</p>}
      {linkedGame.value && <p class="notice" role="status">{t("lobby.membersOnly")}</p>}
      {isClosed && ByInvitation
        ? <ByInvitation>{comingBack}</ByInvitation>
        : (
          <Form onSubmit={() => begin(isForDaily ? playDaily : playBot)}>
            {comingBack}
            <AlreadyPlay />
            <NameField
              value={enteredName.value}
              onType={(name) => enteredName.value = name}
              readOnly={!!playerId.value}
            />
            {isForDaily && <Button kind="primary" icon="calendar" off={task.isBusy}>{t("daily.play")}</Button>}
            {isForDaily && <p class="muted centered">{t("daily.terms")}</p>}
            <Choices
              label={t("level")}
              options={Object.entries(wordsOf("levels"))}
              value={usualLevel()}
              onPick={chooseLevel}
            />
            <PhoneChoice />
            {isForDaily
              ? way(t("playBot"), playBot)
              : <Button kind="primary" icon="bot" off={task.isBusy}>{t("playBot")}</Button>}
            <div class="buttons">
              {way(t("playBots"), "#/new/bots")}
              {way(t("playAlone"), [])}
              {!isForDaily && way(t("daily.title"), playDaily)}
              {way(t("findOpponent"), "#/play/opponent")}
              {way(t("playFriends"), "#/new")}
              {way(t("playHere"), "#/new/phone")}
              {way(t("welcome.group"), "#/groups")}
            </div>
            <Alert text={task.failure} />
            <StalledSetUp task={task} game={asked && quickGame(asked)} />
          </Form>
        )}
      <div class="links">
        <a href="#/rules">{t("screens.rules")}</a>
        {!isClosed && <a href="#/code">{t("screens.inviteCode")}</a>}
        <a href="#/offline">{t("onPhone.title")}</a>
        <a href="#/about">{t("screens.about")}</a>
      </div>
    </main>
  );
}
