// A game from no seat: by its link at #/watch/{code}, or as a member of its group at #/group-game/{group}/{game}.

import { useState } from "preact/hooks";
import { slowing, useFollowed } from "../../api/hooks.ts";
import { playerId } from "../../api/sixto.ts";
import type { GameView, Result, Schemas } from "../../api/types.ts";
import type { Address } from "../../app/router.ts";
import { TurnLog } from "../../game/log.tsx";
import { nameAt, namesAt } from "../../game/names.tsx";
import { endingOf } from "../../game/outcome.ts";
import { Ranking, verdict } from "../../game/ranking.tsx";
import { ScoreStrip, SeatSheet } from "../../game/seats.tsx";
import { Tray } from "../../game/tray.tsx";
import { marksIn } from "../../state/history.ts";
import { t, wordFor } from "../../text/language.ts";
import { Button, Tool } from "../../ui/buttons.tsx";
import { useArrowKeys } from "../../ui/hooks.ts";
import { Loading, Page } from "../../ui/page.tsx";
import { isFinal } from "../../ui/task.ts";
import { afterTurn, fromNoSeat, stepped } from "../../watching/watched.ts";

const untilItsEnd = (game: Schemas["WatchedGame"], quietReads: number) =>
  game.result || game.status === "cancelled" ? Infinity : slowing(2, 30)(game, quietReads);

export function Watch({ argument, detail: gameId }: Address) {
  const { value: game, error } = useFollowed(
    (get) =>
      gameId
        ? get("GET /v1/groups/{groupId}/games/{gameId}", { groupId: argument, gameId })
        : get("GET /v1/watch/{code}", { code: argument }),
    { pause: untilItsEnd },
  );
  const isPlayed = game?.turn ?? game?.result;
  return (
    <Page
      title={t("watching.title")}
      back={gameId ? `#/group/${argument}` : undefined}
      kind={isPlayed && "wide watching"}
    >
      {!game && <Loading error={error} wording={{ not_found: t(gameId ? "watching.gone" : "watching.withdrawn") }} />}
      {game && (isPlayed ? <Watched view={fromNoSeat(game)} /> : <NotPlayed view={fromNoSeat(game)} />)}
      {(game ? !isPlayed : isFinal(error)) && <Offer />}
    </Page>
  );
}

const Offer = () => !playerId.value && <a class="button primary" href="#/">{t("watching.play")}</a>;

const NotPlayed = ({ view }: { view: GameView }) => (
  <section class="felt hero">
    <h2>{t(view.status === "cancelled" ? "wasCancelled" : "watching.notBegun")}</h2>
    <p>{namesAt(view, view.seats.map(({ seat }) => seat))}</p>
  </section>
);

function Watched({ view }: { view: GameView }) {
  /** The place in a finished game, which is missing at its result. */
  const [at, setAt] = useState<number>();
  const steps = (view.result && view.turns) || [];
  const step = (by: number) => setAt(stepped(steps, at, by));
  useArrowKeys(step);
  const past = steps[at ?? -1];
  const shown = past ? afterTurn(view, past) : view;
  const turn = past ? { ...past, roll: past.rolls.length, dice: past.rolls.at(-1) ?? {} } : view.turn;
  const ringed = view.result ? past : view.turns?.findLast(({ decisions }) => decisions.length > 0);
  // The tray says the turn aloud itself.
  const caption = turn &&
    [<span aria-hidden>{`${t("turn", turn)} · `}</span>, t("watching.rolls", { name: nameAt(view, turn.activeSeat) })];
  return (
    <>
      <div class="board">
        {steps.length > 0 && (
          <div class="buttons watch-steps">
            <Tool
              kind="button arrow"
              icon="back"
              label={t("watching.previous")}
              off={at === 0}
              onClick={() => step(-1)}
            />
            <Button onClick={() => setAt(past ? undefined : 0)}>
              {t(past ? "watching.toResult" : "watching.fromStart")}
            </Button>
            <Tool kind="button arrow" icon="forward" label={t("watching.next")} off={!past} onClick={() => step(1)} />
          </div>
        )}
        {turn && [<ScoreStrip view={shown} active={turn.activeSeat} />, <Tray turn={turn} caption={caption} />]}
        {shown.result && <Ending view={view} result={shown.result} />}
      </div>
      <div class="beside">
        <div class="stack sheets">
          {shown.seats.map(({ seat }) => <SeatSheet view={shown} seat={seat} highlighted={marksIn(ringed, seat)} />)}
        </div>
        <div class="stack story">
          <Offer />
          <TurnLog view={view} />
        </div>
      </div>
    </>
  );
}

const Ending = ({ view, result }: { view: GameView; result: Result }) => [
  <section class="felt hero">
    <h2 class="verdict" aria-live="polite">{verdict(view, result)}</h2>
    <p>{wordFor("result.reasons", endingOf(view.seats, result))}</p>
  </section>,
  <Ranking view={view} result={result} />,
];
