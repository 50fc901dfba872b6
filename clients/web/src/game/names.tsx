// What each seat is called. Seats of one name are numbered.

import type { GameView, Seat } from "../api/types.ts";
import { isYou } from "../one-phone/party.ts";
import { SymbolAt } from "../one-phone/symbols.tsx";
import { list, nameOf } from "../text/format.ts";
import { t, wordFor } from "../text/language.ts";

const plainName = (seat: Seat | undefined) => wordFor("bots", seat?.bot) ?? nameOf(seat);

function nameParts(view: GameView, seat: number): [name: string, number: string] {
  if (isYou(view, seat)) return [t("you"), ""];
  const name = plainName(view.seats[seat]);
  const namesakes = view.seats.filter((other) => plainName(other) === name).map((other) => other.seat);
  return [name, namesakes.length > 1 ? `${namesakes.indexOf(seat) + 1}` : ""];
}

export const nameAt = (view: GameView, seat: number) => nameParts(view, seat).filter(Boolean).join("\u00a0");

export const namesAt = (view: GameView, seats: number[]) => list(seats.map((seat) => nameAt(view, seat)));

/** Where room is short, the name is cut and its number stays. */
export function NameTag({ view, seat }: { view: GameView; seat: number }) {
  const [name, number] = nameParts(view, seat);
  return (
    <span class="name-tag">
      <SymbolAt view={view} seat={seat} />
      <span class="name">{name}</span>
      {number && <span class="namesake">{number}</span>}
    </span>
  );
}
