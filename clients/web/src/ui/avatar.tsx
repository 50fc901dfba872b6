import { clsx } from "clsx";
import type { Occupant } from "../api/types.ts";
import { COLORS } from "./dice.tsx";
import { Icon } from "./icons.tsx";

/** Of a seat, or of a person with an `id`. */
export function Avatar({ of }: { of?: Pick<Occupant, "playerId" | "name" | "bot"> & { id?: string } }) {
  const initial = of?.name?.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase();
  // People of one name mostly get different colours.
  const id = of?.playerId ?? of?.id;
  const color = id && COLORS[[...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % COLORS.length];
  return (
    <span class={clsx("avatar", color)} aria-hidden>
      {of?.bot ? <Icon name="bot" /> : initial ?? <Icon name="person" />}
    </span>
  );
}
