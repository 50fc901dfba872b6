// Sends the totals of a game on the phone to a group, as a paper result.

import { sixto } from "../api/sixto.ts";
import type { GameView, GroupView, Result } from "../api/types.ts";
import { keptGroups, useGroupTask } from "../groups/kept.ts";
import { Kept } from "../state/kept.ts";
import { me } from "../state/session.ts";
import { isolated, list, points } from "../text/format.ts";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { confirm } from "../ui/confirm.tsx";
import { Alert } from "../ui/notices.tsx";

/** By "{game}.{group}". */
const sent = new Kept<true>("sent-to-group", "phone");

interface Finished {
  view: GameView;
  result: Result;
}

/** People are told by their names in the group. Whoever left the game has no total to compare. */
function linesFor({ members }: GroupView, { view, result }: Finished) {
  const lines = result.ranking.flatMap(({ seat, total, left }) => {
    const { name = "", companionOf, bot } = view.seats[seat]!;
    const isAlike = (other: string) => other.localeCompare(name, "en", { sensitivity: "base" }) === 0;
    // Another account may have had this phone when the game was played.
    const isOwn = companionOf === undefined && isAlike(me().name);
    const member = members.find((one) => isOwn ? one.id === me().id : isAlike(one.name));
    return member && !bot && !left ? { ...member, total } : [];
  });
  return lines.filter(({ id }, at) => lines.findIndex((one) => one.id === id) === at);
}

export const ToGroups = (finished: Finished) => (
  <>{keptGroups().map((group) => <ToGroup key={group.id} group={group} {...finished} />)}</>
);

function ToGroup({ group, view, result }: Finished & { group: GroupView }) {
  const task = useGroupTask({ invalid_request: t("onPhone.membersChanged") });
  const [name, key, lines] = [isolated(group.name), `${view.id}.${group.id}`, linesFor(group, { view, result })];
  if (lines.length < 2) return null;

  async function send() {
    const scores = list(lines.map((line) => `${isolated(line.name)} ${points(line.total)}`));
    const question = { question: t("onPhone.sendQuestion", { name }), detail: t("onPhone.sendDetail", { scores }) };
    if (!await confirm({ ...question, yes: t("paper.enter") }, "primary") || sent.get(key)) return;
    const body = { totals: lines.map(({ id, total }) => ({ memberId: id, total })), endedAt: view.endedAt };
    await sixto.call("POST /v1/groups/{groupId}/results", { groupId: group.id, body });
    sent.set(key, true);
  }

  if (sent.get(key)) return <a class="notice done" href={`#/group/${group.id}`}>{t("onPhone.sent", { name })}</a>;
  return (
    <>
      <Button icon="people" off={task.isBusy} onClick={() => task.run(send)}>{t("onPhone.send", { name })}</Button>
      <Alert text={task.failure} />
    </>
  );
}
