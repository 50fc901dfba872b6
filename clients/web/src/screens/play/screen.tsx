import { useState } from "preact/hooks";
import { type Address, useGo } from "../../app/router.ts";
import { canPlayOnPhone } from "../../on-phone/choosing.ts";
import { PhoneChoice, StalledSetUp } from "../../on-phone/offers.tsx";
import { SoloBest } from "../../standings/parts.tsx";
import { chooseLevel, playNow, quickGame, usualLevel } from "../../state/games.ts";
import { useSoloBest } from "../../state/profiles.ts";
import { usePlayer } from "../../state/session.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { ScatteredDice } from "../../ui/dice.tsx";
import { Choices } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";
import { QuickMatch } from "./quick-match.tsx";

/** Every way to start a game. #/play/opponent has only the quick match, for a newcomer who has asked for it. */
export function Play({ argument }: Address) {
  usePlayer();
  if (argument === "opponent") {
    return (
      <Page title={t("findOpponent")}>
        <QuickMatch isUnfolded />
      </Page>
    );
  }
  return (
    <Page title={t("sections.play")} back={false} kind="section ways">
      <WithoutPeople />
      <QuickMatch isUnfolded={false} />
      <section class="card stack">
        <h2>{t("ways.friends")}</h2>
        <div class="buttons">
          <a class="button" href="#/new/phone">{t("playHere")}</a>
          <a class="button" href="#/new">{t("playFriends")}</a>
          <a class="button" href="#/code">{t("screens.inviteCode")}</a>
        </div>
      </section>
      {!canPlayOnPhone() && <a class="text-link" href="#/offline">{t("onPhone.title")}</a>}
    </Page>
  );
}

function WithoutPeople() {
  const [task, go] = [useTask(), useGo()];
  const [asked, setAsked] = useState<string[]>([]);
  const start = (bots: string[]) => task.run(async () => (setAsked(bots), go(await playNow(bots))));
  useSoloBest();
  return (
    <section class="felt hero">
      <ScatteredDice />
      <h2>{t("ways.now")}</h2>
      <Choices
        label={t("level")}
        options={Object.entries(wordsOf("levels"))}
        value={usualLevel()}
        onPick={chooseLevel}
      />
      <Button kind="primary" icon="bot" off={task.isBusy} onClick={() => start([usualLevel()])}>{t("playBot")}</Button>
      <div class="buttons">
        <a class="button" href="#/new/bots">{t("playBots")}</a>
        <Button off={task.isBusy} onClick={() => start([])}>{t("playAlone")}</Button>
      </div>
      <a class="button" href="#/daily">{t("daily.title")}</a>
      <PhoneChoice />
      <Alert text={task.failure} />
      <StalledSetUp task={task} game={quickGame(asked)} />
      <SoloBest />
    </section>
  );
}
