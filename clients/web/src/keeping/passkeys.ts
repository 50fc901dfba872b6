// The browser's side of WebAuthn.

import { signal } from "@preact/signals";
import { sixto } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { me, notePlayer } from "../state/session.ts";
import { t } from "../text/language.ts";
import { Failure } from "../ui/task.ts";

/** No browser has passkeys for a bare IP address. */
export const isHostName = (host: string) => !/^[\d.]+$|:/.test(host);

export const hasPasskeys = Boolean(globalThis.PublicKeyCredential?.parseRequestOptionsFromJSON) &&
  isHostName(location.hostname);

/** Whether a fingerprint or the like makes one here, with no other device. The browsers in chat apps often cannot. */
export const makesOwnPasskeys = signal(false);
if (hasPasskeys) {
  PublicKeyCredential.isUserVerifyingPlatformAuthenticatorAvailable()
    .then((isAvailable) => makesOwnPasskeys.value = isAvailable, () => {});
}

export async function getPasskey(request: Schemas["PasskeyRequestOptions"]) {
  const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(request);
  return (await navigator.credentials.get({ publicKey }) as PublicKeyCredential).toJSON() as AuthenticationResponseJSON;
}

async function createPasskey(request: Schemas["PasskeyCreationOptions"]) {
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(request as PublicKeyCredentialCreationOptionsJSON);
  return (await navigator.credentials.create({ publicKey }) as PublicKeyCredential)
    .toJSON() as RegistrationResponseJSON;
}

/** Gives the sentence that says that it is done. */
export async function addPasskey(): Promise<string> {
  const player = me();
  let news = t("passkeys.made");
  try {
    await sixto.addPasskey(createPasskey);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    // Browsers do not tell a player who said no from a phone that cannot.
    if (error.name !== "InvalidStateError") throw new Failure(t("passkeys.notMade"));
    news = t("passkeys.alreadyHere");
  }
  notePlayer({ ...player, hasPasskey: true });
  return news;
}
