// Getting into a server that takes new players only by invitation.

import { signal } from "@preact/signals";
import { playerId } from "../api/sixto.ts";
import { Kept } from "./kept.ts";
import { lastConfig } from "./server.ts";

/** The code of the operator's link. It is stored, since the address loses it and the page may be reloaded. */
export const signUpCodes = new Kept<string>("sign-up", "phone");

/** That code once the server has refused it, or "" if it has refused a sign-up with none. */
export const refusedCode = signal<string>();

export const needsInvitation = () =>
  !playerId.value && !signUpCodes.get("link") &&
  (refusedCode.value !== undefined || lastConfig()?.signUp === "invited");
