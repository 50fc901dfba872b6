// What happened, turn by turn: the latest turns in the open, and all of them behind a fold.

import { clsx } from "clsx";
import type { Dice, GameView, PastTurn, Schemas } from "../api/types.ts";
import { isYou } from "../one-phone/party.ts";
import { lastOwnTurn } from "../state/history.ts";
import { change } from "../text/format.ts";
import { t, wordFor } from "../text/language.ts";
import { Chip, COLORS } from "../ui/dice.tsx";
import { Icon } from "../ui/icons.tsx";
import { nameAt, NameTag } from "./names.tsx";
import { whoCloses } from "./scenes.ts";

const MOST_RECENT_TURNS = 3;

const newestFirst = ({ turns = [] }: GameView) => turns.filter((turn) => turn.decisions.length > 0).reverse();

export function RecentTurns({ view }: { view: GameView }) {
  const since = lastOwnTurn(view);
  const turns = newestFirst(view).filter((turn) => turn.number >= since);
  const entries = turns.map((turn) => <Entry key={turn.number} view={view} turn={turn} />);
  const earlier = entries.slice(MOST_RECENT_TURNS);
  return turns.length > 0 && (
    <section class="card turns recent">
      <h2>{t("log.recent")}</h2>
      <ol>{entries.slice(0, MOST_RECENT_TURNS)}</ol>
      {earlier.length > 0 && (
        <details>
          <summary>{t("log.earlier", { count: earlier.length })}</summary>
          <ol>{earlier}</ol>
        </details>
      )}
    </section>
  );
}

export function TurnLog({ view }: { view: GameView }) {
  const turns = newestFirst(view);
  return turns.length > 0 && (
    <details class="card turns log">
      <summary>
        <h2>{t("log.title")}</h2>
      </summary>
      <ol>{turns.map((turn) => <Entry key={turn.number} view={view} turn={turn} />)}</ol>
    </details>
  );
}

function Entry({ view, turn }: { view: GameView; turn: PastTurn }) {
  const { number, activeSeat, rolls, decisions } = turn;
  const roller = isYou(view, activeSeat) ? t("play.yourRoll") : t("log.rolledBy", { name: nameAt(view, activeSeat) });
  const closings = decisions.flatMap(({ seat, marks }) =>
    marks.filter((mark) => mark.closes).map((mark) => whoCloses(view, seat, [mark]))
  );
  return (
    <li>
      <h3>{t("turn", { number })} · {roller}</h3>
      <ul class="moves">
        {rolls.map((dice: Dice, index) => (
          <li class={clsx("roll", index < rolls.length - 1 && "replaced")}>
            <span class="name">{t(index === 0 ? "log.roll" : "log.reroll")}</span>
            <span class="marks">
              {COLORS.map((color) => dice[color] && <Chip color={color} number={dice[color]} />)}
            </span>
          </li>
        ))}
        {decisions.map((one) =>
          !view.seats[one.seat]?.declined && <Line view={view} dice={rolls.at(-1)!} decision={one} />
        )}
        {closings.map((text) => (
          <li class="event">
            <Icon name="flag" />
            {text}
          </li>
        ))}
      </ul>
    </li>
  );
}

function Line({ view, dice, decision }: { view: GameView; dice: Dice; decision: Schemas["PastDecision"] }) {
  const { seat, marks, decidedBy, scoreChange } = decision;
  const note = wordFor("log.decidedBy", decidedBy);
  // The history does not tell whether such a pass came before the seat resigned or after.
  const forced = view.seats[seat]?.status === "resigned" ? "log.noMarks" : "log.nothingFit";
  return (
    <li>
      <NameTag view={view} seat={seat} />
      <span class="marks">
        {note && <span class="pill">{note}</span>}
        {marks.map(({ color }) => <Chip color={color} number={dice[color]} />)}
        {marks.length === 0 && t(decidedBy === "automatic" ? forced : "log.passed")}
      </span>
      <b>{change(scoreChange)}</b>
    </li>
  );
}
