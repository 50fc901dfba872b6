import { setListed } from "../../api/calls.js";
import { standingLinks } from "../../standings/parts.js";
import { t } from "../../standings/text.js";
import { notePlayer, session } from "../../state/session.js";
import { h } from "../../ui/dom.js";
import { alert } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";

export function listing() {
  const task = new Task();
  const isListed = () => session()?.player.listed !== false;
  let wanted = isListed();

  /** @param {Event} event */
  function onclick(event) {
    if (task.isBusy) return event.preventDefault();
    wanted = !isListed();
    task.run(async () => notePlayer(await setListed(wanted)));
  }

  return () =>
    h(
      "div.card.stack",
      {},
      h(
        "label.line.switch",
        {},
        h("span.name", {}, t.standings.listed),
        h("input", { type: "checkbox", checked: task.isBusy ? wanted : isListed(), onclick }),
      ),
      alert(task.failure),
      standingLinks(),
    );
}
