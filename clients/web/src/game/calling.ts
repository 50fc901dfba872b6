import { sixto } from "../api/sixto.ts";
import { go } from "../app/router.ts";
import { duration } from "../text/format.ts";
import { wordsOf } from "../text/language.ts";
import { confirm } from "../ui/confirm.tsx";

/** Calls the player from any other screen to a game whose short clock has begun to run. Returns the way to stop. */
export const callToGames = () =>
  sixto.onStart(async ({ gameId, turnSeconds }) => {
    const address = `#/games/${gameId}`;
    if (location.hash === address) return;
    if (await confirm(wordsOf("hasBegun", { time: duration(turnSeconds) }), "primary")) go(address);
  });
