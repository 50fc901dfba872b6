// Turns the decisions that the player has not seen into the scenes of a playback.

import type { GameView, Mark, PastTurn, Schemas } from "../api/types.ts";
import { isYou } from "../one-phone/party.ts";
import { marksIn } from "../state/history.ts";
import { change, colorName, list } from "../text/format.ts";
import { t } from "../text/language.ts";
import { nameAt, namesAt } from "./names.tsx";
import { rowsOf } from "./rows.ts";
import { withRows } from "./score.ts";

export interface Scene {
  kind: "reroll" | "miss" | "marks" | "pass" | "close";
  turn: PastTurn;
  roll: number;
  caption: string;
  /** Whose sheet is shown. */
  seat: number;
  /** Those that stand out on it. */
  marks: Mark[];
  /** The seats whose marks of this turn are on their sheets by now. */
  decided: number[];
}

export function scenesOf(
  view: GameView,
  turn: PastTurn,
  unseen: Schemas["PastDecision"][],
  isNewRoll: boolean,
): Scene[] {
  const me = isYou(view, view.you.seat) ? view.you.seat : undefined;
  const decided = turn.decisions.filter((one) => !unseen.includes(one)).map((one) => one.seat);
  const scenes: Scene[] = [];
  function add(kind: Scene["kind"], caption: string, more?: Partial<Scene>) {
    const usual = { turn, roll: turn.rolls.length, seat: me ?? turn.activeSeat, marks: [], decided: [...decided] };
    scenes.push({ kind, caption, ...usual, ...more });
  }
  const wasRerolled = turn.rolls.length > 1;
  if (isNewRoll && wasRerolled && turn.activeSeat !== me) {
    add("reroll", t("playback.rerolls", { name: nameAt(view, turn.activeSeat) }), { roll: 1 });
  }
  const own = unseen.find((one) => one.seat === me);
  if (own) decided.push(own.seat);
  if (own?.decidedBy === "stand_in") add("marks", t("playback.standIn"), { marks: own.marks });
  if (own?.decidedBy === "automatic" && view.seats[own.seat]?.status !== "resigned") {
    add("miss", t(wasRerolled && turn.activeSeat === me ? "playback.rerollFitsNothing" : "playback.fitsNothing"));
  }
  const others = unseen.filter(({ seat }) => seat !== me && view.seats[seat]?.status !== "resigned");
  for (const { seat, marks, scoreChange } of others.filter((one) => one.marks.length > 0)) {
    decided.push(seat);
    const facts = { name: nameAt(view, seat), count: marks.length, change: change(scoreChange) };
    add("marks", t("playback.marks", facts), { seat, marks });
  }
  const passing = others.filter((one) => one.marks.length === 0).map((one) => one.seat);
  if (passing[0] !== undefined) {
    const facts = { names: namesAt(view, passing), count: passing.length };
    add("pass", t("playback.pass", facts), { seat: me ?? passing[0] });
  }
  decided.push(...unseen.map((one) => one.seat));
  for (const { seat, marks: all } of unseen) {
    const marks = all.filter((mark) => mark.closes);
    if (marks.length > 0) add("close", whoCloses(view, seat, marks), { seat, marks });
  }
  return scenes;
}

export function whoCloses(view: GameView, seat: number, marks: Mark[]): string {
  const colors = list(marks.map(({ color }) => colorName(color)));
  return t(isYou(view, seat) ? "playback.youClose" : "playback.closes", { name: nameAt(view, seat), colors });
}

/** The game as it stood during a turn, with that turn's marks only for the seats in `decided`. */
export function rewound(view: GameView, number: number, decided: number[]): GameView {
  const later = (view.turns ?? []).filter((turn) => turn.number >= number);
  const seats = view.seats.map((seat) => {
    const undone = later
      .filter((turn) => turn.number > number || !decided.includes(seat.seat))
      .flatMap((turn) => marksIn(turn, seat.seat));
    const rows = rowsOf(view, seat.seat).map((row) => {
      const { color, numbers } = row;
      const marked = row.marked.filter((at) => !undone.some((one) => one.color === color && one.column === at));
      // A row that took another mark was not dead yet.
      return marked.length < row.marked.length ? { color, numbers, marked } : row;
    });
    return withRows(view, seat, rows);
  });
  const removedDice = view.removedDice.filter((die) => !later.some((turn) => turn.removedDice.includes(die)));
  return { ...view, seats, removedDice, waitingFor: [] };
}
