/** @import { Occupant } from "../api/types.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @param {Occupant | undefined} seat */
export function avatar(seat) {
  const initial = seat?.name?.match(/[\p{L}\p{N}\p{Extended_Pictographic}]/u)?.[0].toUpperCase();
  return h("span.avatar", { "aria-hidden": true }, seat?.bot ? icon("bot") : (initial ?? icon("person")));
}
