// Whether a new game is the server's or the phone's.

import { signal } from "@preact/signals";
import { playerId, sixto } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { needsInvitation } from "../state/invitation.ts";
import { Kept } from "../state/kept.ts";
import { enteredName } from "../state/session.ts";
import { t } from "../text/language.ts";
import { Failure } from "../ui/task.ts";
import { downloadState } from "./download.ts";
import { startEngine } from "./engine.ts";

const choices = new Kept<boolean>("on-phone", "phone");
const names = new Kept<string>("name", "phone");

export const isOnline = signal(navigator.onLine);
for (const change of ["online", "offline"]) addEventListener(change, () => isOnline.value = navigator.onLine);

export const canPlayOnPhone = () => downloadState.value === "whole";
export const hasChosenPhone = () => choices.get("always") ?? false;
export const choosePhone = (isChosen: boolean) => choices.set("always", isChosen);

/** For a game in which nobody plays on another phone. A group's should count, so it is the server's while it can be. */
export const usesPhone = (isOfGroup = false) =>
  canPlayOnPhone() && (!isOnline.value || needsInvitation() || hasChosenPhone() && !isOfGroup);

/** The name of somebody who plays with no account. */
export const lastName = () => names.get("own") ?? "";

/** Gives the address of the new game. Its companions have names, and it has no group. */
export async function setUpOnPhone({ bots, companions, pace, hints, rules }: Schemas["NewGame"]): Promise<string> {
  await startEngine().catch(() => Promise.reject(new Failure(t("onPhone.failed"))));
  if (!playerId.value) names.set("own", enteredName.value);
  const { id } = await sixto.call("POST /v1/games", { body: { bots, companions, pace, hints, rules }, onPhone: true });
  return `#/games/${id}`;
}
