// The address names a screen after its "#", as #/{name}/{argument}/{detail}.

import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { isOnPhone } from "sixto";
import { playerId } from "../api/sixto.ts";
import { signUpCodes } from "../state/invitation.ts";
import { enteredName } from "../state/session.ts";

export interface Address {
  argument: string;
  detail: string;
}

/** Each has a `number` of its own, so a screen starts afresh whenever the address changes. */
export type Visit = Address & { name: string; number: number };

const FOR_ANYBODY = ["join", "group-invite", "watch", "code", "sign-in", "recover", "rules", "about", "offline"];

export const visit = signal<Visit>({ name: "", argument: "", detail: "", number: 0 });

/** How far down the list of games the player was. */
export let placeAtHome = 0;

/** The group's game that a link led to, for after a sign-in. A chat opens links in a browser of its own. */
export const linkedGame = signal<string>();

export function startRouter(): void {
  if (/^#\/games\/\w+\/\w+$/.test(location.hash)) linkedGame.value = location.hash;
  history.scrollRestoration = "manual";
  if (/^\/(join|group|watch)/.test(location.pathname)) {
    history.replaceState(history.state, "", `/#${location.pathname.replace(/^\/group/, "/group-invite")}`);
  }
  addEventListener("hashchange", route);
  route();
}

/** A sign-up does not call it, so that its screen can finish what the tap began. */
export function route(): void {
  const last = visit.peek();
  const [, signUpCode] = location.hash.match(/^#\/welcome\b\/?([\w-]*)/) ?? [];
  if (signUpCode && !playerId.peek()) signUpCodes.set("link", signUpCode);
  if (signUpCode !== undefined) history.replaceState(history.state, "", "/#/");
  const [, wanted = "", argument = "", detail = ""] = location.hash.split("/");
  const name = playerId.peek() || needsNoAccount(wanted, argument) ? wanted : "welcome";
  if (last.name === "") placeAtHome = scrollY;
  scrollTo(0, 0);
  visit.value = { name, argument: decoded(argument), detail, number: last.number + 1 };
}

/** Nor does a game on the phone, or setting one up once the welcome screen has asked for a name. */
function needsNoAccount(name: string, argument: string): boolean {
  if (name === "new") return ["bots", "phone"].includes(argument) && enteredName.peek().trim() !== "";
  return FOR_ANYBODY.includes(name) || (["games", "review"].includes(name) && isOnPhone(argument));
}

/** A tap on a tab leads to the top of its screen, also if that is shown already. */
export function toTopOf(hash: string): void {
  if (hash === "#/") placeAtHome = 0;
  if (hash === `#/${visit.peek().name}`) scrollTo(0, 0);
}

/** With `replace`, the browser's back button skips the present screen. */
export function go(hash: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", `/${hash}`);
  route();
}

/** A `go` for after a call. It does nothing if the player has gone elsewhere meanwhile. */
export function useGo(): typeof go {
  const [from] = useState(visit.peek());
  return (...where) => void (visit.peek() === from && go(...where));
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}
