// "Try again": the player chooses in a past position, and nothing shows the answer yet.

import type { GameView, ReviewedDecision } from "../../api/types.ts";
import type { Move } from "../../coach/advice.ts";
import { toggled } from "../../game/choice.ts";
import { isSolo } from "../../game/outcome.ts";
import { rowsOf, whyNot } from "../../game/rows.ts";
import { scoreOf, withMarks } from "../../game/score.ts";
import { ScoreStrip, turnName } from "../../game/seats.tsx";
import { SeatTable } from "../../game/sheet.tsx";
import { choosing, Tray } from "../../game/tray.tsx";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { cellsOf, Chips, rollOf, when } from "./choices.tsx";
import type { Parts } from "./decision.tsx";
import { isSame, type Tried } from "./findings.ts";

export interface Draft {
  colors: string[];
  /** The die that was tapped last, if it does not fit. */
  blocked?: string;
}

interface Trying {
  draft: Draft;
  setDraft: (draft: Draft) => void;
  /** With no try if the player only wants the answer. */
  finish: (tried?: Tried) => void;
}

export function secondTry(then: GameView, decision: ReviewedDecision, { draft, setDraft, finish }: Trying): Parts {
  const { options, choices, canReroll, yours, cost, roll } = decision;
  const [{ turn, dice }, me, { colors, blocked }] = [rollOf(then, decision), then.you.seat, draft];
  const tap = (color: string) =>
    setDraft(
      options.some((one) => one.color === color) ? { colors: toggled(colors, color) } : { colors, blocked: color },
    );
  const choose = (move: Move) => finish(choices.find((choice) => isSame(choice, move)));
  const marking = { options, chosen: colors, tap };
  const preview = scoreOf(withMarks(rowsOf(then, me), cellsOf(decision, colors)), then.rules.points);
  const prompt = blocked
    ? whyNot(then, me, blocked, dice)
    : t(options.length > 0 ? "play.tapToMark" : "play.nothingFits");
  const caption = when(decision, turnName(then, turn.number));
  return {
    board: [
      !isSolo(then) && <ScoreStrip view={then} active={turn.activeSeat} />,
      <Tray turn={{ number: turn.number, roll, dice }} caption={caption} slotOf={choosing(marking)} />,
      <div class="card main-sheet own-sheet">
        <SeatTable view={then} seat={me} marking={marking} preview={preview} />
      </div>,
    ],
    words: [
      <p class="card main-reason" role="status">
        <b>{`${t("review.whatNow")} `}</b>
        {prompt}
      </p>,
      <div class="compared">
        <div class="card">
          <h2>{t("review.inTheGame")}</h2>
          <Chips move={yours} cost={cost} dice={dice} />
        </div>
      </div>,
    ],
    buttons: [
      <Button onClick={() => finish()}>{t("review.showAnswer")}</Button>,
      canReroll && <Button onClick={() => choose({ reroll: true, colors: [] })}>{t("play.reroll")}</Button>,
      <Button kind="primary" onClick={() => choose({ reroll: false, colors })}>
        {t(colors.length > 0 ? "play.mark" : "play.pass", { count: colors.length })}
      </Button>,
    ],
  };
}
