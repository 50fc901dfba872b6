import { session } from "../state/session.js";
import { isolated } from "../text/format.js";
import { h } from "../ui/dom.js";
import { t } from "./text.js";

/** Only for a player whose name is hidden from strangers. */
export function publicNameNote() {
  const { name, publicName } = session()?.player ?? {};
  return publicName && publicName !== name ? h("p.muted", {}, t.people.shownAs(isolated(publicName))) : false;
}
