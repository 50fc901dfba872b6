// Who sits at the table: the strip of scores, and each player's sheet.

import { clsx } from "clsx";
import type { GameView, Mark, Seat } from "../api/types.ts";
import { accountOf } from "../one-phone/party.ts";
import { PlayerLink } from "../people/links.tsx";
import { Bubble } from "../reactions/shown.tsx";
import { points } from "../text/format.ts";
import { t, wordFor } from "../text/language.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Icon } from "../ui/icons.tsx";
import { NameTag } from "./names.tsx";
import { isSolo } from "./outcome.ts";
import { sum } from "./score.ts";
import { SeatTable } from "./sheet.tsx";

/** It names the last turn where that matters. */
export function turnName(view: GameView, number: number): string {
  const last = view.rules.maxTurns;
  return t(isSolo(view) || last - number < 10 ? "turnOf" : "turn", { number, last });
}

const statusWord = (status?: string, declined?: boolean) => wordFor("seatStatus", declined ? "declined" : status);

/** A seat's status, or how it left the game. */
export function StatusPill({ status, declined }: { status?: string; declined?: boolean }) {
  const word = statusWord(status, declined);
  return word && <span class={clsx("pill seat-status", status === "away" && "warning")}>{word}</span>;
}

/** `shown` is the seat whose sheet a playback shows. */
export function ScoreStrip({ view, active, shown }: { view: GameView; active: number; shown?: number }) {
  function button({ seat, status, declined, score }: Seat) {
    const isAwaited = view.waitingFor.includes(seat);
    const look = clsx("seat", isAwaited && "awaited", seat === shown && "shown", status);
    const showSheet = () => document.getElementById(`sheet-${seat}`)?.scrollIntoView({ block: "center" });
    return (
      <button type="button" class={look} onClick={showSheet}>
        {seat === active && (
          <span class="badge active">
            <Icon name="die" />
            <span class="spoken">{`${t("play.hasTheDice")}: `}</span>
          </span>
        )}
        <NameTag view={view} seat={seat} />
        <StatusPill status={status} declined={declined} />
        {isAwaited && !statusWord(status, declined) && (
          <span class="badge thinking">
            <span class="dots" />
            <span class="spoken">, {t("play.awaited")},</span>
          </span>
        )}
        {!declined && <b key={score?.total}>{` ${points(score?.total ?? 0)}`}</b>}
        <Bubble view={view} seat={seat} />
      </button>
    );
  }
  return <ul class="seats" aria-label={t("players")}>{view.seats.map((seat) => <li>{button(seat)}</li>)}</ul>;
}

/** A seat's sheet on a card of its own, to read only. */
export function SeatSheet({ view, seat, highlighted }: { view: GameView; seat: number; highlighted?: Mark[] }) {
  const occupant = view.seats[seat];
  if (!occupant?.score) return null;
  const { score, status, declined } = occupant;
  const sums = { rows: points(sum(score.rows)), columns: points(sum(score.columns)), total: points(score.total) };
  return (
    <section class="card small-sheet" id={`sheet-${seat}`}>
      <div class="line">
        <Avatar of={occupant} />
        <h2>
          <NameTag view={view} seat={seat} />
        </h2>
        <StatusPill status={status} declined={declined} />
        {!declined && <b class="total">{sums.total}</b>}
        <PlayerLink to={accountOf(view.seats, occupant)} gameId={view.id} />
      </div>
      {!declined && <SeatTable view={view} seat={seat} highlighted={highlighted} />}
      {!declined && view.result && <p class="sum-up">{t("result.sum", sums)}</p>}
    </section>
  );
}
