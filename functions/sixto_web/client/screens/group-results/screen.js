// All of a group's results, at #/group-results/{id}.

/** @import { GroupResult, GroupResults, GroupView } from "../../api/types.js" */
import { deleteResult, listResults } from "../../groups/calls.js";
import { withoutGroup } from "../../groups/frame.js";
import { followGroup, keptGroup } from "../../groups/kept.js";
import { watchLink } from "../../groups/links.js";
import { resultCard } from "../../groups/result.js";
import { observed } from "../../state/storage.js";
import { isolated, list, points } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { loading, page } from "../../ui/page.js";
import { button, confirm } from "../../ui/parts.js";
import { groupAction } from "../group-settings/action.js";
import { csvOf } from "./csv.js";
import { t } from "./text.js";

const PAGE = 20;
const LARGEST_PAGE = 100;

/** @type {import("../../router.js").Screen} */
export default function groupResults({ argument: id, left }) {
  /** @type {{ shown?: GroupResults, fetched: number, doubted: string }} */
  const state = observed({ fetched: 0, doubted: "" });
  let isStale = true;
  const { refusal, refresh } = followGroup(id, left, async (hasChanged) => {
    isStale ||= hasChanged;
    if (!isStale) return;
    state.shown = await fetchResults(id, Math.max(PAGE, state.shown?.results.length ?? 0));
    isStale = false;
  });
  const [paging, saving] = [groupAction(refresh), groupAction(refresh)];
  const takingBack = groupAction(refresh, { owner_only: t.results.notYours });

  /** @param {GroupResults} shown */
  async function showOlder({ results, nextCursor }) {
    const older = await listResults(id, PAGE, nextCursor);
    state.shown = { ...older, results: [...results, ...older.results] };
  }

  /** @param {GroupResult} result */
  async function takeBack(result) {
    state.doubted = result.id;
    const scores = result.ranking.map(({ name, total }) => `${isolated(name ?? t.formerMember)} ${points(total)}`);
    const detail = t.results.detail(list(scores), result.season);
    if (!(await confirm({ question: t.results.question, detail, yes: t.results.takeBack }))) return;
    // A result of an earlier season can go with no change to the group.
    await deleteResult(id, result.id).finally(() => (isStale = true));
    if (state.shown) state.shown = { ...state.shown, results: state.shown.results.filter((one) => one.id !== result.id) };
    return t.results.takenBack;
  }

  /** @param {GroupView} group */
  async function save({ name }) {
    state.fetched = 0;
    const { results } = await fetchResults(id, Infinity, (count) => (state.fetched = count));
    download(name, "csv", csvOf(results));
    return t.results.saved(results.length);
  }

  /** @type {(result: GroupResult, index: number, all: GroupResult[]) => import("../../ui/dom.js").Child[]} */
  const rows = (result, index, all) => [
    result.season !== all[index - 1]?.season && h("li", {}, h("h2", {}, t.groups.season(result.season))),
    resultCard(
      result,
      watchLink(id, result.gameId),
      result.mayDelete &&
        button(t.results.takeBack, { kind: "quiet", off: takingBack.isBusy(), onclick: () => takingBack.run(() => takeBack(result)) }),
      state.doubted === result.id && takingBack.outcome(),
    ),
  ];

  return () => {
    const [group, { shown }] = [keptGroup(id), state];
    if (!group || refusal()) return withoutGroup(refusal());
    const frame = { title: t.groups.screens.results, back: `#/group/${id}` };
    if (!shown) return page(frame, loading());
    const { results, nextCursor } = shown;
    const isGone = Boolean(state.doubted) && !results.some((one) => one.id === state.doubted);
    return page(
      frame,
      results.length > 0
        ? button(t.results.save, { off: saving.isBusy(), onclick: () => saving.run(() => save(group)) })
        : h("p.card", {}, t.results.none),
      saving.isBusy() ? h("p.muted.centered", {}, t.results.fetched(state.fetched)) : saving.outcome(),
      h("ul.group-results", {}, results.flatMap(rows)),
      isGone && !takingBack.hasFailed() && h("div.controls", {}, takingBack.outcome()),
      paging.outcome(),
      nextCursor && button(t.results.older, { off: paging.isBusy(), onclick: () => paging.run(() => showOlder(shown)) }),
    );
  };
}

/**
 * The latest results, over as many pages as it takes.
 * @type {(id: string, most: number, onPage?: (count: number) => void) => Promise<GroupResults>}
 */
async function fetchResults(id, most, onPage) {
  /** @type {GroupResults} */
  let found = { results: [] };
  do {
    const next = await listResults(id, Math.min(LARGEST_PAGE, most - found.results.length), found.nextCursor);
    found = { ...next, results: [...found.results, ...next.results] };
    onPage?.(found.results.length);
  } while (found.nextCursor && found.results.length < most);
  return found;
}
