// What a guest agrees to by joining.

/** @import { Invite, Rules } from "../../api/types.js" */
import { areDefaultsMissing, defaults } from "../../state/defaults.js";
import { duration, points } from "../../text/format.js";
import { wordFor } from "../../text/language.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { t } from "./text.js";

/** @param {Pick<Invite, "turnSeconds" | "pace" | "hints" | "rules">} game */
export function terms({ turnSeconds, pace, hints, rules }) {
  const words = [wordFor(t.paces, pace), hints === false && t.lobby.noHints, ...changedRules(rules)];
  return h(
    "p.terms",
    {},
    h("span.pill", {}, icon("clock"), t.perMove(duration(turnSeconds))),
    words.map((text) => text && h("span.pill", {}, text)),
  );
}

/**
 * With nothing to compare them with, any of the rules may be a changed one.
 * @param {Rules} rules
 */
function changedRules(rules) {
  const usual = defaults()?.rules;
  if (!usual && !areDefaultsMissing()) return [];
  return [
    rules.maxTurns !== usual?.maxTurns && t.lobby.maxTurns(`${rules.maxTurns}`),
    rules.marksBeforeTarget !== usual?.marksBeforeTarget && t.lobby.beforeTarget(`${rules.marksBeforeTarget}`),
    `${rules.points}` !== `${usual?.points}` && t.lobby.points(rules.points.map(points).join(", ")),
  ];
}
