// One decision with its answer: the dice, the sheet, the choices side by side, and why one is better.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import type { GameView, ReviewedDecision } from "../../api/types.ts";
import type { Move } from "../../coach/advice.ts";
import { rowsOf } from "../../game/rows.ts";
import { withMarks, withRows } from "../../game/score.ts";
import { SeatSheet } from "../../game/seats.tsx";
import { SeatTable } from "../../game/sheet.tsx";
import { pastTray, Tray } from "../../game/tray.tsx";
import { points } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { cellsOf, Chips, Grade, rollOf, when } from "./choices.tsx";
import { aboutTry, explanation, headline, type Tried } from "./findings.ts";

/** What a decision fills its page with. `then` is the game as it stood before it. */
export interface Parts {
  board: ComponentChildren;
  words: ComponentChildren;
  buttons: ComponentChildren;
}

export const DecisionPage = ({ then, board, words, buttons }: Parts & { then: GameView }) => (
  <>
    <div class="board">{board}</div>
    <div class="beside">
      <div class="stack coaching">{words}</div>
      {then.seats.map(({ seat }) => seat !== then.you.seat && <SeatSheet view={then} seat={seat} />)}
    </div>
    <div class="controls review-steps">{buttons}</div>
  </>
);

/** The sheet shows the player's second try if there is one, and else their choice in the game. */
export function answer(
  then: GameView,
  decision: ReviewedDecision,
  step: string,
  tried?: Tried,
): Omit<Parts, "buttons"> {
  const { roll, yours, bot, cost, grade } = decision;
  const [{ turn, dice }, me] = [rollOf(then, decision), then.you.seat];
  const marks = tried ? cellsOf(decision, tried.colors) : yours.cells;
  const [main, ...others] = tried ? aboutTry(then, decision, tried, dice) : explanation(then, decision, dice);
  const lead = headline(then, decision, tried);
  const marked = {
    ...then,
    seats: then.seats.with(me, withRows(then, then.seats[me]!, withMarks(rowsOf(then, me), marks))),
  };
  const totalIn = (view: GameView) => points(view.seats[me]?.score?.total ?? 0);
  const card = (who: string, move: Move, cost: number, kind?: string) => (
    <div class={clsx("card", kind)}>
      <h2>{who}</h2>
      <Chips move={move} cost={cost} dice={dice} />
    </div>
  );
  const tray = pastTray({ turn, roll, kind: "pass", marks, caption: `${when(decision)} · ${step}` });
  return {
    board: [
      <Tray {...tray} aside={<Grade grade={tried?.grade ?? grade} />} />,
      <div class="card main-sheet own-sheet">
        <SeatTable view={marked} seat={me} highlighted={marks} suggested={bot.cells} />
      </div>,
    ],
    words: [
      <p class="card main-reason" role="status">{lead && <b>{`${lead} `}</b>}{main}</p>,
      <div class="compared">
        {card(t(tried ? "review.inTheGame" : "you"), yours, cost)}
        {tried && card(t("review.thisTry"), tried, tried.cost)}
        {card(t("bots.hard"), bot, 0, "bots")}
      </div>,
      marks.length > 0 && (
        <p class="muted totals">{t("review.totals", { before: totalIn(then), after: totalIn(marked) })}</p>
      ),
      others.length > 0 && <ul class="card stack">{others.map((sentence) => <li>{sentence}</li>)}</ul>,
      <p class="muted">{t("review.legend")}</p>,
    ],
  };
}
