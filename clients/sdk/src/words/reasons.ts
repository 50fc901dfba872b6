import type { Schemas } from "../types.ts";
import { isolated, signed } from "./format.ts";
import type { Language } from "./language.ts";

type Seat = Schemas["Seat"];

export function explainReason(language: Language, reason: Schemas["Reason"], seats: Seat[]): string {
  const { code, points, color, number, rivalSeat, skips, turnsLeft, scoreChange = 0 } = reason;
  const values = {
    die: color && language.say("die", { color: language.sayIfKnown(`color.${color}`) ?? color, number }),
    rival: rivalSeat === undefined ? undefined : nameAt(language, seats, rivalSeat),
    skips,
    turnsLeft,
    lastRoll: turnsLeft === 0,
    gains: scoreChange > 0,
    gain: scoreChange,
    loss: -scoreChange,
    estimated: Boolean(reason.estimated),
    ownTotal: signed(reason.ownTotal),
    rivalTotal: signed(reason.rivalTotal),
    total: signed(reason.total),
    totalInGame: signed(reason.totalInGame),
    toBeat: signed(reason.toBeat),
  };
  return language.sayIfKnown(`reason.${code}`, values) ??
    language.say("unknown.reason", { points: points < 1 ? 0 : Math.round(points) });
}

function nameAt({ say, sayIfKnown }: Language, seats: Seat[], number: number): string {
  const seat = seats.find((one) => one.seat === number);
  if (!seat?.name) return seat?.deleted ? say("player.deleted") : say("player.unnamed", { number: number + 1 });
  // The server names bots in English, and numbers those of one level.
  const bot = seat.bot && sayIfKnown(`bot.${seat.bot}`);
  return bot ? bot + (seat.name.match(/ \d+$/)?.[0] ?? "") : isolated(seat.name);
}
