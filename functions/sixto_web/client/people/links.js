// The ways to a player's screen, and to the operator's pages.

/** @import { Child } from "../ui/dom.js" */
import { config } from "../state/config.js";
import { session } from "../state/session.js";
import { isolated } from "../text/format.js";
import { h } from "../ui/dom.js";
import { toolLink } from "../ui/page.js";
import { t } from "./text.js";

/**
 * Nothing for a bot, a deleted player or oneself.
 * @type {(who: { playerId?: string, name?: string }, gameId: string) => Child}
 */
export const playerLink = ({ playerId, name }, gameId) =>
  playerId && name && playerId !== session()?.player.id
    ? toolLink(`#/players/${playerId}/${gameId}`, "more", t.people.about(isolated(name)))
    : false;

/** @type {(href: string, label: string) => Child} */
export const outsideLink = (href, label) => h("a", { href, target: "_blank", rel: "noopener noreferrer" }, label);

export const operatorLinks = () =>
  /** @type {const} */ (["supportUrl", "privacyUrl", "termsUrl"]).flatMap((name) => {
    const href = config()?.[name];
    return href ? [outsideLink(href, t.operator[name])] : [];
  });
