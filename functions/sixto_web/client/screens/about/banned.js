// What a banned player sees at every address.

import { operatorLinks } from "../../people/links.js";
import { config, fetchConfig } from "../../state/config.js";
import { refreshPlayer } from "../../state/player.js";
import { h } from "../../ui/dom.js";
import { page } from "../../ui/page.js";
import { leaving } from "../account/leaving.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function banned({ left }) {
  fetchConfig(left);
  refreshPlayer(left);
  const deletion = leaving({ canSignOut: false });
  return () =>
    page(
      { title: t.banned.title, back: false },
      h(
        "section.card.stack",
        {},
        h("p", {}, t.banned.detail),
        config()?.supportUrl && h("p", {}, t.banned.appeal),
        h("div.links", {}, operatorLinks()),
      ),
      deletion(),
    );
}
