import { duration } from "../../text/format.js";
import { t, wordFor } from "../../text/language.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @param {{ turnSeconds: number, pace: string }} game */
export function terms({ turnSeconds, pace }) {
  const paceName = wordFor(t.paces, pace);
  return h(
    "p.terms",
    {},
    h("span.pill", {}, icon("clock"), t.perMove(duration(turnSeconds))),
    paceName && h("span.pill", {}, paceName),
  );
}
