import { signal } from "@preact/signals";
import { connect, type MovesState, type Sixto, SixtoError } from "sixto";
import { deviceName } from "../keeping/device-name.ts";
import { answerOnPhone } from "../on-phone/answering.ts";
import { phoneStorage } from "../on-phone/store.ts";
import { GUESTS_KEY, texts } from "../state/storage.ts";
import { watchedFetch } from "./reach.ts";

/** It is there before the first screen is drawn. */
export let sixto: Sixto;

/** Missing while nobody is signed in. */
export const playerId = signal<string>();
export const moves = signal<MovesState>({ pending: [], refused: [] });

export async function connectSixto(): Promise<void> {
  sixto = await connect({
    url: location.origin,
    fetch: watchedFetch,
    onPhone: { fetch: answerOnPhone, storage: phoneStorage },
    deviceName: deviceName(navigator.userAgent),
    // The session may last only as long as the page, since the cookie brings it back. A guest or a move may not.
    secrets: { ...texts, setItem: (key, text) => (key === GUESTS_KEY ? localStorage : texts).setItem(key, text) },
    storage: {
      getItem: (key) => localStorage.getItem(key),
      setItem: (key, value) => localStorage.setItem(key, value),
      removeItem: texts.removeItem,
      getAllKeys: texts.getAllKeys,
    },
  });
}

export function isRefusal(error: unknown, ...codes: string[]): error is SixtoError {
  return error instanceof SixtoError && codes.includes(error.code);
}

/** For a `catch`, where this refusal means that there is nothing to do. */
export const unless = (code: string) => (error: unknown): undefined => {
  if (!isRefusal(error, code)) throw error;
};
