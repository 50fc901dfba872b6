// Games that the phone plays by itself. They have an account of their own, which no sign-in or sign-out touches.

import { Account } from "./account.ts";
import { Line } from "./line.ts";
import { Link } from "./link.ts";
import type { Platform } from "./platform.ts";

/** The player's id in such a game, and what the game's own id begins with. */
export const PHONE = "phone";

export const isOnPhone = (gameId: unknown): boolean => `${gameId}`.startsWith(PHONE);

export function phoneAccount(platform: Platform): Account | undefined {
  const line = new Line({ ...platform, ...platform.onPhone, isOnline: () => true });
  return platform.onPhone && new Account(new Link(line, { playerId: PHONE, token: PHONE }, () => {}));
}
