// The way to all that is not a game.

/** @import { Child } from "../../ui/dom.js" */
/** @import { IconName } from "../../ui/icons.js" */
import { t } from "../../standings/text.js";
import { refreshPlayer } from "../../state/player.js";
import { session } from "../../state/session.js";
import { holidayEnd, isolated } from "../../text/format.js";
import { avatar } from "../../ui/avatar.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { page } from "../../ui/page.js";

/** @type {import("../../router.js").Screen} */
export default function you({ left }) {
  refreshPlayer(left);
  return () => {
    const { id = "", name = "", holiday } = session()?.player ?? {};
    const until = holidayEnd(holiday?.until);
    return page(
      { title: t.you, back: false, kind: "section you" },
      h("div.felt.line.nameplate", {}, avatar({ playerId: id, name }), h("h2.name", {}, isolated(name))),
      until && h("a.notice", { href: "#/account" }, t.youAreOnHoliday(until)),
      h(
        "ul.card.menu",
        {},
        item(`#/players/${id}`, "person", t.standings.own),
        item("#/leaderboard", "cup", t.standings.leaderboard),
        item("#/people", "people", t.screens.people),
      ),
      h(
        "ul.card.menu",
        {},
        item("#/account", "sliders", t.screens.account),
        item("#/rules", "help", t.screens.rules),
        item("#/about", "flag", t.screens.about),
      ),
    );
  };
}

/** @type {(href: string, name: IconName, label: string) => Child} */
const item = (href, name, label) =>
  h("li", {}, h("a.line", { href }, icon(name), h("span.name", {}, label), icon("forward")));
