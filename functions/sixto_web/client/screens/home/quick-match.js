// One tap to a game with strangers.

import { findMatch, getConfig } from "../../api/calls.js";
import { outsideLink } from "../../people/links.js";
import { publicNameNote } from "../../people/public-name.js";
import { t } from "../../people/text.js";
import { keep, newKey } from "../../state/games.js";
import { observed, Store } from "../../state/storage.js";
import { wordFor } from "../../text/language.js";
import { h } from "../../ui/dom.js";
import { alert, bringIntoView, button, choices, go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";

const SIZES = { 2: "2", 3: "3", 4: "4" };

/** @type {Store<{ seats: number, speed: string }>} */
const wishes = new Store("wish");
/** @type {Store<string>} */
const accepted = new Store("terms");

const wish = () => wishes.get("last") ?? { seats: 2, speed: "live" };

/** @param {AbortSignal} left */
export function quickMatch(left) {
  const task = new Task();
  const asking = observed({ termsUrl: "" });
  // It changes only with the wish, so a tap after a lost answer finds the game that the first one began.
  let key = newKey();

  const find = () =>
    task.run(async () => {
      if (!accepted.get("url")) asking.termsUrl = (await getConfig()).termsUrl ?? "";
      if (asking.termsUrl) return;
      const id = keep(await findMatch(wish(), key));
      if (!left.aborted) go(`#/games/${id}`);
    });

  function accept() {
    accepted.set("url", asking.termsUrl);
    asking.termsUrl = "";
    find();
  }

  /** @param {Partial<ReturnType<typeof wish>>} change */
  function choose(change) {
    wishes.set("last", { ...wish(), ...change });
    key = newKey();
  }

  const terms = () =>
    h(
      "div.stack",
      { role: "alert", appeared: bringIntoView },
      h("p", {}, t.match.terms),
      h("div.links", {}, outsideLink(asking.termsUrl, t.operator.termsUrl)),
      h(
        "div.buttons",
        {},
        button(t.cancel, { onclick: () => (asking.termsUrl = "") }),
        button(t.match.acceptTerms, { kind: "primary", onclick: accept }),
      ),
    );

  return () => {
    const { seats, speed } = wish();
    return h(
      "section.card.stack.quick-match",
      {},
      asking.termsUrl ? terms() : button(t.match.find, { kind: "primary", icon: "people", off: task.isBusy, onclick: find }),
      alert(task.failure),
      h(
        "details",
        {},
        h("summary", {}, `${wordFor(t.match.speeds, speed)} · ${t.people.table(seats)}`),
        h(
          "div.stack",
          {},
          choices(t.match.speed, t.match.speeds, speed, (speed) => choose({ speed })),
          h("p.muted", {}, wordFor(t.match.details, speed)),
          choices(t.players, SIZES, `${seats}`, (seats) => choose({ seats: Number(seats) })),
          publicNameNote(),
        ),
      ),
    );
  };
}
