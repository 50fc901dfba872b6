// What a group's screen reads beside the group: today's daily totals, and the latest results.

import { useFollowed } from "../../api/hooks.ts";
import type { GroupView } from "../../api/types.ts";
import { today } from "../../daily/dates.ts";
import { WatchLink } from "../../groups/links.tsx";
import { ownClass, ResultCard } from "../../groups/result.tsx";
import { isolated, points } from "../../text/format.ts";
import { t } from "../../text/language.ts";

const LATEST = 3;
const DAILY_EVERY_MS = 60_000;

export function DailyTotals({ groupId }: { groupId: string }) {
  const date = today.value;
  const { value } = useFollowed(
    async (get) => ({ date, ...await get("GET /v1/groups/{groupId}/daily/{date}", { groupId, date }) }),
    {
      pause: () => DAILY_EVERY_MS,
      when: date,
    },
  );
  if (value?.date !== date) return null;
  const lines = value.players.map(({ memberId, rank, name, total }) => (
    <li key={memberId} class={`line ${ownClass(memberId)}`}>
      <span>{rank}. {isolated(name)}</span>
      <b>{points(total)}</b>
    </li>
  ));
  return (
    <section class="card stack">
      <h2>{t("group.daily")}</h2>
      {lines.length > 0 ? <ol class="group-daily">{lines}</ol> : <p class="muted">{t("group.noDaily")}</p>}
      {!value.players.some(({ memberId }) => ownClass(memberId)) && (
        <a class="text-link" href="#/">{t("group.toDaily")}</a>
      )}
    </section>
  );
}

export function LatestResults({ group: { id: groupId, table } }: { group: GroupView }) {
  // A new result changes the table.
  const { value } = useFollowed((get) => get("GET /v1/groups/{groupId}/results", { groupId, limit: LATEST }), {
    when: JSON.stringify(table),
  });
  return value && value.results.length > 0 && (
    <section class="stack">
      <h2>{t("group.latest")}</h2>
      <ul class="group-results">
        {value.results.map((result) => (
          <ResultCard key={result.id} of={result}>
            <WatchLink groupId={groupId} gameId={result.gameId} />
          </ResultCard>
        ))}
      </ul>
      <a class="text-link" href={`#/group-results/${groupId}`}>{t("groups.screens.results")}</a>
    </section>
  );
}
