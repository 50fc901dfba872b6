import { useLayoutEffect } from "preact/hooks";
import { useOwn } from "../ui/hooks.ts";
import { phoneGames, readPhoneGames } from "./store.ts";

/** Another tab may have played meanwhile. */
export function usePhoneGames() {
  useLayoutEffect(() => void readPhoneGames(), []);
  useOwn((signal) => addEventListener("focus", readPhoneGames, { signal }));
  return phoneGames.value;
}
