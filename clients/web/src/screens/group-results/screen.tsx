// All of a group's results.

import { useState } from "preact/hooks";
import type { Get } from "sixto";
import { useFollowed } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import type { Address } from "../../app/router.ts";
import { WithoutGroup } from "../../groups/frame.tsx";
import { useGroup, useGroupTask } from "../../groups/kept.ts";
import { WatchLink } from "../../groups/links.tsx";
import { ResultCard } from "../../groups/result.tsx";
import { isolated, list, points } from "../../text/format.ts";
import { locale, t, words } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { download } from "../../ui/download.ts";
import { Alert, Outcome } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { Correcting } from "../group-paper/correcting.tsx";
import { csvOf } from "./csv.ts";

const PAGE = 20;
const LARGEST_PAGE = 100;

type GroupResult = Schemas["GroupResult"];

export function GroupResults({ argument: id }: Address) {
  const { group, error } = useGroup(id);
  if (!group) return <WithoutGroup error={error} />;
  return (
    <Page title={t("groups.screens.results")} back={`#/group/${id}`}>
      <Results group={group} />
    </Page>
  );
}

function Results({ group }: { group: GroupView }) {
  const groupId = group.id;
  const takingBack = useGroupTask({ owner_only: t("results.problems.owner_only") });
  const [wanted, setWanted] = useState(PAGE);
  const [doubted, setDoubted] = useState("");
  const { value: shown, error } = useFollowed((get) => readResults(get, groupId, wanted), {
    when: JSON.stringify([wanted, group.table]),
  });
  if (!shown) return <Loading error={error} />;
  const results = shown.results.filter(({ id }) => !(id === doubted && takingBack.news));
  const isAsking = shown.results.length < wanted;

  async function takeBack({ id: resultId, ranking, season }: GroupResult) {
    setDoubted(resultId);
    const scores = list(ranking.map(({ name, total }) => `${isolated(name ?? t("formerMember"))} ${points(total)}`));
    const detail = t("results.detail", { scores, season });
    if (!await confirm({ question: t("results.question"), detail, yes: t("results.takeBack") })) return;
    await sixto.call("DELETE /v1/groups/{groupId}/results/{resultId}", { groupId, resultId });
    return t("results.takenBack");
  }

  const corrector = ({ correctedBy }: GroupResult) => group.members.find(({ id }) => id === correctedBy);
  const rows = (result: GroupResult, at: number) => [
    result.season !== results[at - 1]?.season && (
      <li>
        <h2>{t("groups.season", { number: result.season })}</h2>
      </li>
    ),
    <ResultCard key={result.id} of={result}>
      <WatchLink groupId={groupId} gameId={result.gameId} />
      {corrector(result) && <p class="muted">{t("results.correctedBy", { name: isolated(corrector(result)!.name) })}
      </p>}
      <Correcting groupId={groupId} result={result} />
      {result.mayDelete && (
        <Button
          kind="quiet"
          off={takingBack.isBusy}
          onClick={() => takingBack.run(() => takeBack(result))}
        >
          {t("results.takeBack")}
        </Button>
      )}
      {doubted === result.id && <Alert text={takingBack.failure} />}
    </ResultCard>,
  ];

  return (
    <>
      {results.length > 0 ? <Saving group={group} /> : <p class="card">{t("results.none")}</p>}
      <ul class="group-results">{results.flatMap(rows)}</ul>
      {takingBack.news && (
        <div class="controls">
          <Outcome of={takingBack} />
        </div>
      )}
      <Alert text={shown.nextCursor && isAsking && error && words.error(error)} />
      {shown.nextCursor && (
        <Button kind="quiet" off={isAsking} onClick={() => setWanted(wanted + PAGE)}>{t("results.older")}</Button>
      )}
    </>
  );
}

function Saving({ group }: { group: GroupView }) {
  const task = useGroupTask();
  const [count, setCount] = useState(0);

  async function save() {
    setCount(0);
    const { results } = await readResults(sixto.call.bind(sixto) as Get, group.id, Infinity, setCount);
    if (!await download(group.name, "csv", csvOf(results, locale))) return;
    return t("results.saved", { count: results.length });
  }

  return (
    <>
      <Button off={task.isBusy} onClick={() => task.run(save)}>{t("results.save")}</Button>
      {task.isBusy ? <p class="muted centered">{t("results.fetched", { count })}</p> : <Outcome of={task} />}
    </>
  );
}

/** The latest results, over as many pages as it takes. */
async function readResults(get: Get, groupId: string, most: number, onPage?: (count: number) => void) {
  let found: Schemas["GroupResults"] = { results: [] };
  do {
    const limit = Math.min(LARGEST_PAGE, most - found.results.length);
    const next = await get("GET /v1/groups/{groupId}/results", { groupId, limit, cursor: found.nextCursor });
    found = { ...next, results: [...found.results, ...next.results] };
    onPage?.(found.results.length);
  } while (found.nextCursor && found.results.length < most);
  return found;
}
