// The first visit: a name, and one tap to a game.

import { load } from "../../start.js";
import { hasExpired } from "../../state/session.js";
import { scatteredDice } from "../../ui/dice.js";
import { h } from "../../ui/dom.js";
import { alert, button, form, go, nameField } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { t } from "./text.js";

/** @type {() => Promise<typeof import("./starting.js")>} */
const starting = () => load("screens/welcome/starting.js");

/** @type {import("../../router.js").Screen} */
export default function welcome() {
  const task = new Task();
  let name = "";
  document.title = "Sixto";
  history.replaceState(history.state, "", "/#/");

  /** @param {() => Promise<string>} destination */
  const begin = (destination) =>
    task.run(async () => {
      await (await starting()).becomePlayer(name);
      go(await destination());
    });
  const playBot = () => begin(async () => `#/games/${await (await starting()).setUpGame((await starting()).QUICK_GAME)}`);
  const playFriends = () => document.forms[0]?.reportValidity() && begin(async () => "#/new");

  return () =>
    h(
      "main.page.narrow.welcome",
      {},
      h(
        "div.felt.hero",
        {},
        scatteredDice([6, 3, 5, 1, 4, 2]),
        h("h1.logo", { tabindex: -1 }, "Sixto"),
        h("p", {}, t.welcome.tagline),
      ),
      hasExpired() && h("p.notice", {}, t.welcome.signedOut),
      form(
        playBot,
        nameField(name, (typed) => (name = typed)),
        alert(task.failure),
        button(t.playBot, { kind: "primary", icon: "bot", off: task.isBusy }),
        button(t.playFriends, { icon: "people", off: task.isBusy, onclick: playFriends }),
      ),
      h(
        "div.links",
        {},
        h("a", { href: "#/rules" }, t.screens.rules),
        h("a", { href: "#/code" }, t.screens.inviteCode),
        h("a", { href: "#/sign-in" }, t.screens.transferCode),
      ),
    );
}
