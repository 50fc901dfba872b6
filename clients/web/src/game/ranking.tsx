// Who has won, and where everybody stands.

import { clsx } from "clsx";
import type { GameView, Result } from "../api/types.ts";
import { isYou } from "../one-phone/party.ts";
import { Bubble } from "../reactions/shown.tsx";
import { change, points } from "../text/format.ts";
import { t } from "../text/language.ts";
import { Avatar } from "../ui/avatar.tsx";
import { namesAt, NameTag } from "./names.tsx";
import { celebrated, isContest, isSolo } from "./outcome.ts";
import { StatusPill } from "./seats.tsx";

/** `counted` is how much of the totals to show, from 0 to 1. */
export function Ranking({ view, result, counted = 1 }: { view: GameView; result: Result; counted?: number }) {
  const winners = counted === 1 ? celebrated(result) : [];
  return (
    <ol class="card ranking" aria-label={t("result.ranking")}>
      {result.ranking.map(({ seat, rank, total, left, declined, ratingChange: by }) => (
        <li class={clsx("line", winners.includes(seat) && "winner")}>
          {isContest(view, result) && <span class="rank">{rank}.</span>}
          <Avatar of={view.seats[seat]} />
          <span class="who">
            <NameTag view={view} seat={seat} />
            <StatusPill status={left} declined={declined} />
            {by !== undefined && counted === 1 && (
              <span class={clsx("pill rating-change", by > 0 && "good", by < 0 && "bad")}>
                {t("standings.ratingChange", { change: change(by) })}
              </span>
            )}
          </span>
          {!declined && <b class="total">{points(Math.round(total * counted))}</b>}
          <Bubble view={view} seat={seat} />
        </li>
      ))}
    </ol>
  );
}

export function verdict(view: GameView, { winners, reason, counted }: Result): string {
  if (reason === "abandoned") return t("result.abandoned");
  if (counted === false) return t("result.uncounted");
  if (isSolo(view)) return t("result.alone", { total: points(view.seats[0]?.score?.total ?? 0) });
  if (winners.length === 0) return t("result.noWinner");
  if (winners.some((seat) => isYou(view, seat))) return t(winners.length === 1 ? "result.youWin" : "result.youShare");
  return t("result.theyWin", { names: namesAt(view, winners), count: winners.length });
}
