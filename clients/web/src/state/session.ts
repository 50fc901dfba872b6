// Who plays on this phone.

import { batch, signal } from "@preact/signals";
import type { Get } from "sixto";
import { useFollowed } from "../api/hooks.ts";
import { isBanned } from "../api/reach.ts";
import { moves, playerId, sixto } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { route } from "../app/router.ts";
import { refusedCode, signUpCodes } from "./invitation.ts";
import { Kept } from "./kept.ts";
import { dropOldStorage } from "./upgrade.ts";

type Player = Schemas["Player"];

const players = new Kept<Player>("player");
/** Why a session ended unasked. It is stored, since that can happen in a tab that nobody looks at. */
const endings = new Kept<"expired" | "lostMove" | "perhapsDeleted">("ending", "phone");
const isDeleted = signal(false);

/** What was asked of the server with no answer: a "deletion", or a "recoveryKey" that the player never saw. */
export const unanswered = new Kept<true>("unanswered");

/** What a newcomer has typed, kept from screen to screen. */
export const enteredName = signal("");

/** As last heard. */
export const me = (): Player => players.get("own") ?? { id: playerId.value ?? "", name: "" };

export const nameOfGuest = (id: string) => players.of(id, "own")?.name;

/** Why the last session ended, unless the player signed out. */
export const lastEnding = () => isDeleted.value ? "deleted" : endings.get("last");

export function notePlayer(player: Player): Player {
  if (player.id !== playerId.value) return player;
  players.set("own", player);
  unanswered.delete("deletion");
  isBanned.value = false;
  return player;
}

export const readPlayer = (get: Get) => get("GET /v1/me").then(notePlayer);

/** Another phone may have changed the player. */
export const usePlayer = () => useFollowed(readPlayer);

export function followSession(): void {
  playerId.value = sixto.session.getSnapshot().playerId;
  let stopMoves = sixto.moves.subscribe((now) => moves.value = now);
  sixto.session.subscribe(({ playerId: now }) => {
    const before = playerId.value;
    if (now) endings.delete("last");
    if (now === before) return;
    // A 401 does not say whether the account is gone or another phone has signed this one out.
    const hasMove = moves.value.pending.length > 0;
    if (!now) endings.set("last", unanswered.get("deletion") ? "perhapsDeleted" : hasMove ? "lostMove" : "expired");
    dropOldStorage();
    stopMoves();
    stopMoves = sixto.moves.subscribe((now) => moves.value = now);
    batch(() => {
      playerId.value = now;
      isBanned.value = isDeleted.value = false;
      signUpCodes.delete("link");
      refusedCode.value = undefined;
      if (!before) return;
      enteredName.value = "";
      route();
    });
    if (before) navigator.clearAppBadge?.().catch(() => {});
  });
}

export async function signOut(): Promise<void> {
  await sixto.signOut();
  endings.delete("last");
}

export async function deleteAccount(): Promise<void> {
  await sixto.call("DELETE /v1/me").catch((error) => {
    if (error.isPassing) unanswered.set("deletion", true);
    throw error;
  });
  endings.delete("last");
  isDeleted.value = true;
}
