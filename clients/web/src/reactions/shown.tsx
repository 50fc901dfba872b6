// Which reactions are on the screen. Each shows once, from when this phone first draws it, however old it is by then.

import { signal } from "@preact/signals";
import type { GameView } from "../api/types.ts";
import { reactionsSeen } from "../state/games.ts";
import { Kept } from "../state/kept.ts";
import { wordFor } from "../text/language.ts";

const SHOWN_MS = 8000;

export const FACES = new Map(
  Object.entries({
    hello: "👋",
    good_luck: "🤞",
    nice: "👍",
    oops: "🙈",
    lucky: "🍀",
    thanks: "🙏",
    well_played: "👏",
    again: "🔁",
  }),
);

const choices = new Kept<boolean>("reactions");
export const isMuted = () => choices.get("muted") ?? false;
export const toggleMuted = () => choices.set("muted", !isMuted());

/** The latest is last. `place` is "{game}.{seat}". */
const shown = signal<{ place: string; key: string; face: string; words: string }[]>([]);

export function noteReactions({ id, seats }: GameView): void {
  for (const { seat, reaction } of document.hidden ? [] : seats) {
    const { name = "", turn = "end" as const } = reaction ?? {};
    const [place, face, words] = [`${id}.${seat}`, FACES.get(name), wordFor("reactions.names", name)];
    if (!face || !words || reactionsSeen.get(place) === turn) continue;
    reactionsSeen.set(place, turn);
    const added = { place, key: `${seat}.${turn}`, face, words };
    shown.value = [...shown.value, added];
    setTimeout(() => shown.value = shown.value.filter((one) => one !== added), SHOWN_MS);
  }
}

export const shownAt = ({ id }: GameView, seat: number) =>
  isMuted() ? undefined : shown.value.findLast(({ place }) => place === `${id}.${seat}`);

/** It hangs from a seat and takes no room. The bar tells its words, wherever the page is scrolled. */
export function Bubble({ view, seat }: { view: GameView; seat: number }) {
  const reaction = shownAt(view, seat);
  return reaction && <span key={reaction.key} class="bubble" aria-hidden>{reaction.face}</span>;
}

/** The reaction that the seat in view has sent for its turn, or after the end. */
export function spent({ seats, turn, you }: GameView): string | undefined {
  const reaction = seats[you.seat]?.reaction;
  return reaction?.turn === turn?.number ? reaction?.name : undefined;
}
