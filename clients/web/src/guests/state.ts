// The players whom a sign-in has set aside on this phone.

import type { Guest } from "sixto";
import { useStore } from "../api/hooks.ts";
import { playerId, sixto } from "../api/sixto.ts";
import { go } from "../app/router.ts";
import { expectNewCookie } from "../state/cookie.ts";
import { nameOfGuest } from "../state/session.ts";
import { isolated } from "../text/format.ts";
import { t } from "../text/language.ts";

export function useGuests(): Guest[] {
  playerId.value;
  return useStore(sixto.guests).guests;
}

export const guestName = ({ has, playerId }: Guest) =>
  isolated(has?.name || nameOfGuest(playerId) || t("guest.unnamed"));

export async function playAs(guest: Guest): Promise<void> {
  expectNewCookie();
  await sixto.switchTo(guest.playerId);
  go("#/");
}
