// A finished game.

import { isOnPhone } from "sixto";
import { useFollowed } from "../api/hooks.ts";
import type { Result } from "../api/types.ts";
import { today } from "../daily/dates.ts";
import { days, readDay } from "../daily/days.ts";
import { DailyResult } from "../daily/result.tsx";
import { GroupLink } from "../groups/links.tsx";
import { KeepOffer } from "../keeping/offer.tsx";
import { EngineTrouble, Removing } from "../on-phone/notices.tsx";
import { ToGroups } from "../on-phone/to-group.tsx";
import { partyOf } from "../one-phone/party.ts";
import { ReviewLinks } from "../one-phone/reviews.tsx";
import { ReactionBar } from "../reactions/bar.tsx";
import { beatsSoloBest, SoloVerdict } from "../standings/parts.tsx";
import { stoodInTurns } from "../state/history.ts";
import { checkSoloResult } from "../state/profiles.ts";
import { isPast } from "../state/time.ts";
import { fullDate } from "../text/format.ts";
import { t, wordFor } from "../text/language.ts";
import { ScatteredDice } from "../ui/dice.tsx";
import { Icon } from "../ui/icons.tsx";
import { Page } from "../ui/page.tsx";
import { SharedSign, SharingCard } from "../watching/sharing.tsx";
import { TurnLog } from "./log.tsx";
import { Failures, standInText } from "./notices.tsx";
import { celebrated, endingOf, isContest, isRankedDown, isSolo, whyNoChange } from "./outcome.ts";
import { Ranking, verdict } from "./ranking.tsx";
import { RematchOffer } from "./rematch.tsx";
import { SeatSheet } from "./seats.tsx";
import type { Seated } from "./sitting.ts";

export function Finished({ view, result, sitting }: Seated & { result: Result }) {
  const { daily, fairness } = view;
  useFollowed((get) => daily ? readDay(get, daily) : checkSoloResult(get, view));
  const day = daily ? days.get(daily) : undefined;
  const title = daily ? "daily.title" : view.rematchOf && !isSolo(view) ? "result.ofRematch" : "result.title";
  return (
    <Page
      title={t(title)}
      back={daily && daily < today.value ? "#/daily" : undefined}
      kind="wide result"
      tools={<SharedSign view={view} />}
    >
      <div class="board">
        {daily
          ? <DailyResult date={daily} day={day} result={result} sitting={sitting} />
          : <OrdinaryResult view={view} result={result} sitting={sitting} />}
        {view.you.companions
          ? <ReviewLinks view={view} />
          : <a class="text-link" href={`#/review/${view.id}`}>{t("standings.review")}</a>}
        {isOnPhone(view.id) ? <Removing view={view} /> : (
          <>
            <KeepOffer />
            {(!daily || (day && isPast(day.closesAt))) && <SharingCard view={view} sitting={sitting} />}
          </>
        )}
      </div>
      <div class="beside">
        <div class="stack sheets">{result.ranking.map(({ seat }) => <SeatSheet view={view} seat={seat} />)}</div>
        <div class="stack story">
          <TurnLog view={view} />
          <Fairness commitment={fairness.commitment} seed={day?.seed ?? fairness.seed} />
        </div>
      </div>
    </Page>
  );
}

function OrdinaryResult({ view, result, sitting }: Seated & { result: Result }) {
  const { counted } = sitting.playback;
  const hasWon = partyOf(view).some(({ seat }) => celebrated(result).includes(seat)) || beatsSoloBest(view);
  const [ending, stoodIn] = [endingOf(view.seats, result), stoodInTurns(view)];
  const remarks = [
    isContest(view, result) && isRankedDown(result) && t("result.leaversRankLast"),
    result.ratingPending && t("standings.ratingPending"),
    whyNoChange(view, result),
  ];
  return (
    <>
      <section class="felt hero">
        <div class="emblem">
          {hasWon && counted === 1
            ? (
              <div class="cup">
                <Icon name="cup" />
              </div>
            )
            : <ScatteredDice numbers={[2, 5, 1, 4, 6, 3]} />}
        </div>
        <h2 class="verdict" aria-live="polite">{counted < 1 ? t("result.counting") : verdict(view, result)}</h2>
        {counted === 1 && <SoloVerdict view={view} />}
        <p>{(isSolo(view) && wordFor("result.reasonsAlone", ending)) || wordFor("result.reasons", ending)}</p>
        {view.endedAt && <p class="ended">{fullDate(view.endedAt)}</p>}
      </section>
      <Ranking view={view} result={result} counted={counted} />
      {remarks.map((text) => text && <p class="muted centered">{text}</p>)}
      {stoodIn.length > 0 && <p class="notice">{standInText(stoodIn)}</p>}
      <Failures sitting={sitting} />
      <EngineTrouble gameId={view.id} />
      {isOnPhone(view.id) && <ToGroups view={view} result={result} />}
      <RematchOffer view={view} sitting={sitting} />
      <ReactionBar view={view} sitting={sitting} />
      <GroupLink of={view} />
    </>
  );
}

const Fairness = ({ commitment, seed }: { commitment: string; seed?: string }) => (
  <details class="card fairness">
    <summary>
      <h2>{t("result.fairness")}</h2>
    </summary>
    <p>{t("result.fairnessDetail")}</p>
    <dl>
      <dt>SHA-256</dt>
      <dd>{commitment}</dd>
      {seed && <dt>{t("result.seed")}</dt>}
      {seed && <dd>{seed}</dd>}
    </dl>
    {!seed && <p>{t("daily.seedLater")}</p>}
  </details>
);
