// The frame of a screen.

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { isReachable } from "../api/http.js";
import { t } from "../text/language.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {{ title: string, back?: string | false, tools?: Child[], kind?: string, tab?: string }} frame
 * @param {...(Child | Child[])} content
 */
export function page(
  { title, back = "#/", tools = [], kind = "narrow", tab = `${title} · Sixto` },
  ...content
) {
  if (document.title !== tab) document.title = tab;
  return h(
    "div.page",
    { class: [kind] },
    h(
      "header.bar",
      {},
      back ? toolLink(back, "back", t.back) : icon("die"),
      h("h1", { tabindex: -1 }, title),
      h("span.reach", { role: "status" }, !isReachable() && h("span.pill.warning", {}, t.offline)),
      tools,
    ),
    h("main", {}, ...content),
  );
}

/** @type {(href: string, name: IconName, label: string) => Child} */
export const toolLink = (href, name, label) =>
  h("a.tool", { href, "aria-label": label, title: label }, icon(name));

export const loading = () => h("p.loading", {}, isReachable() ? t.loading : t.waitingForConnection);
