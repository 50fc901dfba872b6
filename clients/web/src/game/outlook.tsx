import { isOnPhone } from "sixto";
import { clsx } from "clsx";
import type { GameView, Option, Score } from "../api/types.ts";
import { botWould } from "../coach/advice.ts";
import { change, colorName, list, points } from "../text/format.ts";
import { engineState } from "../on-phone/engine.ts";
import { t } from "../text/language.ts";
import { Icon } from "../ui/icons.tsx";
import type { Choice } from "./choice.ts";
import { endsGame, isSpent, rowsOf, whyNot } from "./rows.ts";
import { sum } from "./score.ts";

/** The words above the buttons: what the chosen marks would do, a hint, or why a die does not fit. */
export function Outlook({ view, choice, preview }: { view: GameView; choice: Choice; preview: Score }) {
  const { decision, marks, pending, remark } = choice;
  const [fitting, dice] = [decision?.options.length ?? 0, view.turn?.dice ?? {}];
  if (pending && isOnPhone(view.id)) return <p>{engineState.value === "starting" && t("onPhone.starting")}</p>;
  if (pending?.isHeldUp) {
    return (
      <p class="held-up">
        <Icon name="clock" />
        {t("play.pending")}
      </p>
    );
  }
  if (pending) return <p>{t("play.sending")}</p>;
  if (remark?.asksToPass) return <p class="why">{t("play.passAnyway", { dice: fitting })}</p>;
  if (remark?.blocked) return <p class="why">{whyNot(view, view.you.seat, remark.blocked, dice)}</p>;
  if (isSpent(view)) return <p>{t("play.spent")}</p>;
  const hint = remark?.hint && <span class="advice">{`${botWould(remark.hint, dice)} `}</span>;
  if (marks.length === 0) return <p>{hint ?? t(fitting ? "play.tapToMark" : "play.nothingFits")}</p>;
  const gain = preview.total - (view.seats[view.you.seat]?.score?.total ?? 0);
  return (
    <>
      <p>{hint}{effects(view, marks, Boolean(hint))}</p>
      <p class="preview">
        <span class="spoken">{t("play.scoreBecomes")}</span>
        <b>{points(preview.total)}</b>
        <span class={clsx("pill", gain > 0 && "good", gain < 0 && "bad")}>{change(gain)}</span>
      </p>
    </>
  );
}

function effects(view: GameView, marks: Option[], isBrief: boolean): string {
  const colorsOf = (some: Option[]) => list(some.map(({ color }) => colorName(color)));
  const closing = colorsOf(marks.filter((mark) => mark.closesRow));
  const ending = colorsOf(marks.filter((mark) => mark.lastInRow && !mark.closesRow));
  const cost = -(view.rules.points[1] ?? 0);
  return [
    !isBrief && `${t("play.skips", { cells: sum(marks.map((mark) => mark.skips)) })}.`,
    closing && t("play.closes", { colors: closing }),
    ending && t("play.endsRow", { colors: ending }),
    endsGame(view, marks) && t("play.endsGame"),
    !(isBrief || closing || ending) && cost > 0 && hasLoneMark(view, marks) && t("play.loneMark", { cost }),
  ].filter(Boolean).join(" ");
}

function hasLoneMark(view: GameView, marks: Option[]): boolean {
  const rows = rowsOf(view, view.you.seat);
  const isAloneInRow = (mark: Option) => rows.some(({ color, marked }) => color === mark.color && marked.length === 0);
  const isAloneInColumn = (mark: Option) =>
    !rows.some(({ marked }) => marked.includes(mark.column)) &&
    !marks.some((other) => other !== mark && other.column === mark.column);
  return marks.some((mark) => isAloneInRow(mark) || isAloneInColumn(mark));
}
