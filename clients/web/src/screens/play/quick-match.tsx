// One tap to a game with strangers.

import { useState } from "preact/hooks";
import { slowing, useFollowed } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { useGo } from "../../app/router.ts";
import { OutsideLink } from "../../people/links.tsx";
import { forgetLostMatches, noteLobby } from "../../people/lobbies.tsx";
import { hiddenName, PublicNameNote } from "../../people/notes.tsx";
import { usualLevel } from "../../state/games.ts";
import { Kept } from "../../state/kept.ts";
import { t, wordFor, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { bringIntoView } from "../../ui/focus.ts";
import { Choices, numbered } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

type Wish = { seats: number; speed: string };

const wishes = new Kept<Wish>("wish");
/** The `url` of the terms that the player has accepted, and the `name` that they know to be hidden. */
const accepted = new Kept<string>("terms");

const inWords = ({ speed, seats }: Wish) =>
  `${wordFor("match.speeds", speed) ?? speed} · ${t("people.table", { seats })}`;

const isNameNews = () => Boolean(hiddenName()) && hiddenName() !== accepted.get("name");

/** The call is dear, so it is repeated only while it names somebody, who may have gone by then. */
function whileOthersWait({ waiting }: Schemas["WaitingMatches"], quietReads: number): number {
  if (waiting.length === 0) return Infinity;
  return waiting.some(({ speed }) => speed === "live") ? 15_000 : slowing(60, 600)(waiting, quietReads);
}

export function QuickMatch({ isUnfolded }: { isUnfolded: boolean }) {
  const [task, go] = [useTask(), useGo()];
  const { value: others, error } = useFollowed((get) => get("GET /v1/matches"), { pause: whileOthersWait });
  const [asking, setAsking] = useState<{ wish: Wish; termsUrl?: string }>();
  const wish = wishes.get("last") ?? { seats: 2, speed: "live" };
  const waiting = error || asking ? [] : others?.waiting ?? [];

  const find = ({ seats, speed }: Wish) =>
    task.run(async () => {
      const termsUrl = accepted.get("url") ? undefined : (await sixto.call("GET /v1/config")).termsUrl;
      if (termsUrl || isNameNews()) return setAsking({ wish: { seats, speed }, termsUrl });
      const view = await sixto.call("POST /v1/matches", {
        body: { seats, speed, bot: usualLevel() } as Schemas["NewMatch"],
      });
      forgetLostMatches();
      noteLobby(view);
      go(`#/games/${view.id}`);
    });

  function choose(change: Partial<Wish>) {
    wishes.set("last", { ...wish, ...change });
    setAsking(asking && { ...asking, wish: { ...wish, ...change } });
  }

  return (
    <section class="card stack quick-match">
      <h2>{t("ways.strangers")}</h2>
      {asking
        ? (
          <BeforeStrangers
            termsUrl={asking.termsUrl}
            onAnswer={(isYes) => (setAsking(undefined), isYes && find(asking.wish))}
          />
        )
        : <Button kind="primary" icon="people" off={task.isBusy} onClick={() => find(wish)}>{t("findOpponent")}
        </Button>}
      <Alert text={task.failure} />
      {waiting.length > 0 && (
        <ul class="stack">
          {waiting.map((match) => (
            <li key={inWords(match)} class="line person">
              <div>
                <p class="name">{t("match.waiting", match)}</p>
                <p class="muted">{inWords(match)}</p>
              </div>
              <Button off={task.isBusy} onClick={() => find(match)}>{t("match.join")}</Button>
            </li>
          ))}
        </ul>
      )}
      <details open={isUnfolded}>
        <summary>{inWords(wish)}</summary>
        <div class="stack">
          <Choices
            label={t("match.speed")}
            options={Object.entries(wordsOf("match.speeds"))}
            value={wish.speed}
            onPick={(speed) => choose({ speed })}
          />
          <p class="muted">
            {wordFor("match.details", wish.speed)}{" "}
            {t("match.botLevel", { level: wordFor("levels", usualLevel()) ?? "" })}
          </p>
          <Choices
            label={t("players")}
            options={numbered(2, 3, 4)}
            value={wish.seats}
            onPick={(seats) => choose({ seats: +seats })}
          />
          <PublicNameNote />
        </div>
      </details>
    </section>
  );
}

function BeforeStrangers({ termsUrl, onAnswer }: { termsUrl?: string; onAnswer: (isYes: boolean) => unknown }) {
  function accept() {
    if (termsUrl) accepted.set("url", termsUrl);
    accepted.set("name", hiddenName() ?? "");
    onAnswer(true);
  }
  return (
    <div class="stack" role="alert" ref={bringIntoView}>
      {isNameNews() && [
        <PublicNameNote />,
        <div class="links">
          <a href="#/account">{t("match.changeName")}</a>
        </div>,
      ]}
      {termsUrl && <p>{t("match.terms")}</p>}
      {termsUrl && (
        <div class="links">
          <OutsideLink href={termsUrl}>{t("operator.termsUrl")}</OutsideLink>
        </div>
      )}
      <div class="buttons">
        <Button onClick={() => onAnswer(false)}>{t("cancel")}</Button>
        <Button kind="primary" onClick={accept}>{t(termsUrl ? "match.acceptTerms" : "match.playAnyway")}</Button>
      </div>
    </div>
  );
}
