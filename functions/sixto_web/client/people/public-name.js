import { session } from "../state/session.js";
import { isolated } from "../text/format.js";
import { h } from "../ui/dom.js";
import { t } from "./text.js";

/** The player's name, if strangers do not see it. */
export function hiddenName() {
  const { name, publicName } = session()?.player ?? {};
  return publicName && publicName !== name ? name : undefined;
}

export const publicNameNote = () =>
  Boolean(hiddenName()) && h("p.muted", {}, t.people.shownAs(isolated(session()?.player.publicName ?? "")));
