// A sheet as a table, with each row's points at its end and each column's below it.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import type { GameView, Mark, Option, Row, Score } from "../api/types.ts";
import { isYou } from "../one-phone/party.ts";
import { change, colorName, dieName, points, pointsClasses } from "../text/format.ts";
import { t } from "../text/language.ts";
import { Icon, Shape } from "../ui/icons.tsx";
import { nameAt } from "./names.tsx";
import { FIRST_TARGET_COLUMN, lastMarkOf } from "./rows.ts";

export interface Marking {
  /** The cells to light. */
  options: Option[];
  chosen: string[];
  /** Missing while the move is on its way. */
  tap?: (color: string) => void;
}

/** Without `marking` a sheet is only to read. */
interface Extras {
  highlighted?: Mark[];
  suggested?: Mark[];
  marking?: Marking;
  preview?: Score;
}

interface Content extends Extras {
  label: string;
  rows: Row[];
  score: Score;
  removed: string[];
  marksBeforeTarget: number;
}

export function SeatTable({ view, seat, ...extras }: Extras & { view: GameView; seat: number }) {
  const { sheet, score } = view.seats[seat] ?? {};
  if (!sheet || !score) return null;
  const label = isYou(view, seat) ? t("sheet.yours") : t("sheet.of", { name: nameAt(view, seat) });
  const content = { label, rows: sheet.rows, score, removed: view.removedDice };
  return <SheetTable {...content} {...extras} marksBeforeTarget={view.rules.marksBeforeTarget} />;
}

export function SheetTable(content: Content) {
  const { label, rows, score, preview = score } = content;
  return (
    <table class="sheet" aria-label={label}>
      <colgroup>
        <col class="edge" />
        {score.columns.map(() => <col />)}
        <col class="sum" />
      </colgroup>
      <thead>
        <tr>
          <td />
          <th colSpan={FIRST_TARGET_COLUMN} scope="col">
            <span class="spoken">{t("sheet.cells")}</span>
          </th>
          <th class="target" colSpan={score.columns.length - FIRST_TARGET_COLUMN} scope="col">{t("sheet.target")}</th>
          <th scope="col">
            <span class="spoken">{t("points")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <SheetRow {...content} row={row}>
            <Points value={preview.rows[at]} before={score.rows[at]} />
          </SheetRow>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">
            <span class="spoken">{t("sheet.columnPoints")}</span>
          </th>
          {preview.columns.map((value, at) => <Points value={value} before={score.columns[at]} column={at} />)}
          <td />
        </tr>
      </tfoot>
    </table>
  );
}

function SheetRow(props: Content & { row: Row; children: ComponentChildren }) {
  const { row, removed, marksBeforeTarget, marking, highlighted = [], suggested = [], children } = props;
  const { color, numbers, marked } = row;
  const option = marking?.options.find((option) => option.color === color);
  const isChosen = Boolean(marking?.chosen.includes(color));
  const rowState = removed.includes(color) ? "closed" : row.dead && "dead";
  const tap = rowState === "closed" ? undefined : marking?.tap;

  function cell(number: number, column: number) {
    if (column === option?.column && (tap || isChosen)) {
      const look = clsx("cell", isChosen ? "chosen" : "lit", !tap && "pending");
      const spoken = { "aria-pressed": isChosen, "aria-disabled": !tap, "aria-label": optionLabel(option, number) };
      return <button type="button" class={look} {...spoken}>{isChosen ? <Icon name="cross" /> : number}</button>;
    }
    const isAmong = (marks: Mark[]) => marks.some((mark) => mark.color === color && mark.column === column);
    if (marked.includes(column)) {
      return (
        <span class={clsx("cell marked", isAmong(highlighted) && "fresh", isAmong(suggested) && "suggested")}>
          <Icon name="cross" />
          <span class="spoken">{number} {t(isAmong(highlighted) ? "sheet.justMarked" : "sheet.marked")}</span>
        </span>
      );
    }
    const state = stateOf(column);
    return (
      <span class={clsx("cell", isAmong(suggested) ? "lit suggested" : state === "unreachable" ? "lost" : state)}>
        {number}
        {state && <span class="spoken">{` ${t(`sheet.states.${state}`)}`}</span>}
      </span>
    );
  }

  function stateOf(column: number) {
    if (column < lastMarkOf(row)) return "lost";
    if (option && isChosen && column < option.column) return "skipping";
    if (rowState || marked.length >= marksBeforeTarget || column < FIRST_TARGET_COLUMN) return undefined;
    return row.neverOpens ? "unreachable" : "locked";
  }

  // A row has at most one cell to mark, so the whole row takes the tap: a cell is too small for a thumb.
  return (
    <tr class={clsx(color, rowState, tap && option && "markable")} onClick={tap && (() => tap(color))}>
      <th scope="row">
        {rowState === "closed" ? <Icon name="flag" /> : <Shape color={color} />}
        <span class="spoken">{colorName(color)}{rowState && `, ${t(`sheet.states.${rowState}`)}`}</span>
      </th>
      {numbers.map((number, column) => <td class={targetClass(column)}>{cell(number, column)}</td>)}
      {children}
    </tr>
  );
}

export const optionLabel = ({ color, column, skips, closesRow, scoreChange }: Option, number: number) =>
  [
    dieName(color, number),
    t("sheet.column", { number: column + 1 }),
    t("play.skips", { cells: skips }),
    t("sheet.scores", { change: change(scoreChange) }),
    closesRow && t("sheet.closesRow"),
  ].filter(Boolean).join(", ");

function Points({ value = 0, before = 0, column = -1 }: { value?: number; before?: number; column?: number }) {
  const look = { ...pointsClasses(value), tight: value < -9, zero: value === 0, changed: value !== before };
  return (
    <td class={clsx("points", targetClass(column), look)}>
      <span>{points(value)}</span>
    </td>
  );
}

const targetClass = (column: number) => column >= FIRST_TARGET_COLUMN ? "target" : undefined;
