// A group's members and settings, at #/group-settings/{id}.

import { isNotFound } from "../../api/http.js";
import { deleteGroup, getGroup, removeMember } from "../../groups/calls.js";
import { withoutGroup } from "../../groups/frame.js";
import { followGroup, forgetGroup, isOwner, keptGroup } from "../../groups/kept.js";
import { session } from "../../state/session.js";
import { isolated } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { page } from "../../ui/page.js";
import { bringIntoView, button, confirm, go } from "../../ui/parts.js";
import { groupAction } from "./action.js";
import { membersCard } from "./members.js";
import { heirsOf, OWNER_CARDS } from "./owning.js";
import { t } from "./text.js";

/** @typedef {{ detail: string, yes?: string }} Warning */

/** @type {import("../../router.js").Screen} */
export default function groupSettings({ argument: id, left }) {
  const { refusal, refresh } = followGroup(id, left);
  const members = membersCard(refresh);
  const ownerCards = OWNER_CARDS.map((card) => card(refresh));
  const parting = groupAction(() => keptGroup(id) && refresh());
  let wasOwner = false;

  /** @type {(label: string, warning: () => Promise<Warning>, send: () => Promise<void>) => import("../../ui/dom.js").Child} */
  function wayOut(label, warning, send) {
    async function part() {
      const { yes = label, detail } = await warning();
      if (!(await confirm({ question: `${yes}?`, detail, yes }))) return;
      await send().catch((error) => {
        // An earlier try has worked.
        if (!isNotFound(error)) throw error;
      });
      forgetGroup(id);
      if (!left.aborted) go("#/groups", { replace: true });
    }
    return button(label, { off: parting.isBusy(), onclick: () => parting.run(part) });
  }

  return () => {
    const group = keptGroup(id);
    if (!group) return withoutGroup(refusal());
    wasOwner ||= isOwner(group);
    const owner = isolated(group.members.find((one) => one.id === group.ownerId)?.name ?? "");
    return page(
      { title: t.groups.screens.settings, back: `#/group/${id}` },
      wasOwner && !isOwner(group) && h("p.notice", { role: "status", appeared: bringIntoView }, t.settings.ownedBy(owner)),
      members(group),
      ownerCards.map((card) => isOwner(group) && card(group)),
      wayOut(t.settings.leave, () => costOfLeaving(id), () => removeMember(id, session()?.player.id ?? "")),
      isOwner(group) && wayOut(t.settings.delete, async () => ({ detail: t.settings.deleting }), () => deleteGroup(id)),
      parting.outcome(),
    );
  };
}

/**
 * Asks the server, since the kept group may still list somebody who has left.
 * @type {(id: string) => Promise<Warning>}
 */
async function costOfLeaving(id) {
  const { body: group } = await getGroup(id);
  if (!group || !isOwner(group)) return { detail: t.settings.leaving };
  const [heir] = heirsOf(group);
  if (!heir) return { detail: t.settings.noSuccessor, yes: t.settings.leaveAndDelete };
  return { detail: `${t.settings.leaving} ${t.settings.successor(isolated(heir.name))}` };
}
