// A game in play, or the playback of its last turns.

import { clsx } from "clsx";
import { isOnPhone } from "sixto";
import { GroupLink } from "../groups/links.tsx";
import { EngineTrouble, StalledGame } from "../on-phone/notices.tsx";
import { HandOver, isCovered } from "../one-phone/hand-over.tsx";
import { isOnlyPhone, isYou, stillPlaying } from "../one-phone/party.ts";
import { PushOffer } from "../push/offer.tsx";
import { ReactionBar } from "../reactions/bar.tsx";
import { recentMarks } from "../state/history.ts";
import { t } from "../text/language.ts";
import { ToolLink } from "../ui/buttons.tsx";
import { Page } from "../ui/page.tsx";
import { SharedSign, SharingCard } from "../watching/sharing.tsx";
import { Choice } from "./choice.ts";
import { Controls } from "./controls.tsx";
import { RecentTurns, TurnLog } from "./log.tsx";
import { NameTag } from "./names.tsx";
import { Failures, HolidayNotice, SeatNotice } from "./notices.tsx";
import { isSolo } from "./outcome.ts";
import { DeclineOffer, Resigning } from "./resigning.tsx";
import { rowsOf } from "./rows.ts";
import { rewound } from "./scenes.ts";
import { scoreOf, withMarks } from "./score.ts";
import { ScoreStrip, SeatSheet, turnName } from "./seats.tsx";
import { SeatTable } from "./sheet.tsx";
import type { Seated } from "./sitting.ts";
import { Stage } from "./stage.tsx";
import { liveTray, pastTray, Tray } from "./tray.tsx";
import { Lesson } from "./tutorial.tsx";

export function Table(seated: Seated) {
  const { view, sitting } = seated;
  const { playback, playback: { scene } } = sitting;
  const { number, activeSeat } = scene?.turn ?? view.turn!;
  const shown = scene ? rewound(view, number, scene.decided) : view;
  const hasCover = !scene && isCovered(seated);
  const choice = new Choice(view, sitting);
  const others = shown.seats.filter(({ seat }) => scene || hasCover ? !isYou(view, seat) : seat !== view.you.seat);
  const canResign = !view.result && stillPlaying(view).length > 0;
  const isWaiting = canResign && !view.you.decision && !hasCover && !isOnlyPhone(view);
  return (
    <Page
      title={turnName(view, number)}
      tab={`${view.you.decision ? t("yourTurn") : t("turn", { number })} · Sixto`}
      kind={clsx("wide playing", view.you.companions && "one-phone")}
      tools={<Tools {...seated} />}
    >
      <div class="board">
        <div class="notices">
          <Failures sitting={sitting} />
          <EngineTrouble gameId={view.id} />
          <StalledGame {...seated} />
          <SeatNotice {...seated} />
          {canResign && <DeclineOffer {...seated} />}
          <HolidayNotice view={view} />
          {sitting.isPassing.value && <p class="notice">{t("play.passingToTheEnd")}</p>}
          {isWaiting && <PushOffer />}
        </div>
        <ScoreStrip
          view={shown}
          active={activeSeat}
          shown={scene && !isYou(view, scene.seat) ? scene.seat : undefined}
        />
        {!hasCover && <Tray {...scene ? pastTray(scene, playback.askAbout) : liveTray(view, choice)} />}
        {scene && <Stage then={shown} scene={scene} playback={playback} />}
        {hasCover && <HandOver {...seated} />}
        {!scene && !hasCover && !view.seats[view.you.seat]?.declined && <OwnSheet {...seated} choice={choice} />}
      </div>
      <div class="beside">
        {!hasCover && <Lesson view={view} />}
        <ReactionBar {...seated} isCovered={hasCover} />
        {others.length > 0 && (
          <div class="stack sheets">
            {others.map(({ seat }) => <SeatSheet view={shown} seat={seat} highlighted={recentMarks(view, seat)} />)}
          </div>
        )}
        <div class="stack story">
          <RecentTurns view={view} />
          <TurnLog view={view} />
          {!view.daily && !isOnPhone(view.id) && <SharingCard {...seated} />}
          <GroupLink of={view} />
          {canResign && <Resigning {...seated} />}
        </div>
      </div>
    </Page>
  );
}

const Tools = ({ view }: Seated) => (
  <>
    {view.rematchOf && !isSolo(view) && <span class="pill rematch-label">{t("rematch")}</span>}
    {view.daily && <span class="pill daily-label">{t("daily.label")}</span>}
    {isOnPhone(view.id) && !view.rematchOf && <span class="pill daily-label">{t("onPhone.label")}</span>}
    <SharedSign view={view} />
    <ToolLink href={`#/rules/${view.id}`} icon="help" label={t("screens.rules")} />
  </>
);

function OwnSheet({ view, sitting, choice }: Seated & { choice: Choice }) {
  const { seat } = view.you;
  const preview = scoreOf(withMarks(rowsOf(view, seat), choice.marks), view.rules.points);
  return (
    <>
      <div class="card main-sheet own-sheet" id={`sheet-${seat}`}>
        {!isYou(view, seat) && (
          <p class="owner">
            <NameTag view={view} seat={seat} />
          </p>
        )}
        <SeatTable view={view} seat={seat} marking={choice.marking} preview={preview} />
      </div>
      {choice.decision && <Controls view={view} sitting={sitting} choice={choice} preview={preview} />}
    </>
  );
}
