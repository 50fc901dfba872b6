// A first game explains each rule when it first matters: one lesson for each decision.

import { playerId } from "../api/sixto.ts";
import type { GameView, Schemas } from "../api/types.ts";
import { Kept } from "../state/kept.ts";
import { points } from "../text/format.ts";
import { t, wordFor } from "../text/language.ts";
import { FIRST_TARGET_COLUMN, isSpent } from "./rows.ts";

/** The first that applies and is not yet learnt is shown. */
const LESSONS: [string, (view: GameView, decision: Schemas["Decision"]) => unknown][] = [
  ["mark", (_, { options }) => options.length > 0],
  ["close", (_, { options }) => options.some(({ column }) => column >= FIRST_TARGET_COLUMN)],
  ["end", ({ removedDice }) => removedDice.length > 0],
  ["score", ({ turn }) => turn && turn.number > 1],
  ["target", (_, { blocked }) => blocked?.some(({ rule }) => rule === "target_locked")],
  ["reroll", (_, { canReroll }) => canReroll],
  ["share", ({ turn, you }) => turn?.activeSeat !== you.seat],
];

const [players, phones] = [new Kept<boolean>("lesson"), new Kept<boolean>("lesson", "phone")];
/** Somebody with no account can play on the phone. */
const learnt = () => playerId.value ? players : phones;

function lessonFor(view: GameView): string | undefined {
  const { decision } = view.you;
  if (!decision || isSpent(view)) return undefined;
  return LESSONS.find(([name, applies]) => !learnt().get(name) && applies(view, decision))?.[0];
}

/** A lesson is learnt by making the move that it came with. */
export function finishLesson(view: GameView): void {
  const lesson = lessonFor(view);
  if (lesson) learnt().set(lesson, true);
}

export function Lesson({ view }: { view: GameView }) {
  const lesson = lessonFor(view);
  const [, one, two, three] = view.rules.points.map(points);
  const skipAll = () => LESSONS.forEach(([name]) => learnt().set(name, true));
  return lesson && (
    <aside key={lesson} class="lesson" aria-label={t("tutorial.title")}>
      <p>{wordFor("tutorial.lessons", lesson, { one, two, three, needed: view.rules.marksBeforeTarget })}</p>
      <button type="button" onClick={skipAll}>{t("tutorial.skip")}</button>
    </aside>
  );
}
