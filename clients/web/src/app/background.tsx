import { useLayoutEffect } from "preact/hooks";
import { useFollowed } from "../api/hooks.ts";
import { callToGames } from "../game/calling.ts";
import { useGuests } from "../guests/state.ts";
import { followBadge } from "../push/badge.ts";
import { useDevice } from "../push/device.ts";
import { renewCookie } from "../state/cookie.ts";
import { me, readPlayer } from "../state/session.ts";

/** What a signed-in page does beside its screens. */
export function Background() {
  useFollowed(renewCookie, { when: useGuests().length });
  useFollowed(async (get) => me().name || await readPlayer(get));
  useDevice();
  useLayoutEffect(followBadge, []);
  useLayoutEffect(callToGames, []);
  return null;
}
