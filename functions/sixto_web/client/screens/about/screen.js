// The operator's links. They have a screen of their own, so that a first visit need not fetch them.

import { operatorLinks } from "../../people/links.js";
import { config, fetchConfig } from "../../state/config.js";
import { h } from "../../ui/dom.js";
import { loading, page } from "../../ui/page.js";
import { t } from "./text.js";

/** @type {import("../../router.js").Screen} */
export default function about({ left }) {
  fetchConfig(left);
  return () => {
    const links = operatorLinks();
    return page(
      { title: t.screens.about },
      links.length > 0 ? h("div.card.links", {}, links) : config() ? h("p.card", {}, t.noLinks) : loading(),
    );
  };
}
