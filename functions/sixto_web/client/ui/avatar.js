/** @import { Occupant } from "../api/types.js" */
import { COLORS } from "./dice.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @param {Pick<Occupant, "playerId" | "name" | "bot"> | undefined} seat */
export function avatar(seat) {
  const initial = seat?.name?.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase();
  // People of one name mostly get different colours.
  const digits = [...(seat?.playerId ?? "")].map((letter) => letter.charCodeAt(0));
  const color = seat?.playerId && COLORS[digits.reduce((sum, digit) => sum + digit, 0) % COLORS.length];
  return h("span.avatar", { class: [color], "aria-hidden": true }, seat?.bot ? icon("bot") : (initial ?? icon("person")));
}
