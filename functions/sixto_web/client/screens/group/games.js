// A group's lobbies and running games, and starting another.

/** @import { GroupGame, GroupView } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { act } from "../../api/calls.js";
import { withAllGames } from "../../groups/kept.js";
import { watchLink } from "../../groups/links.js";
import { holidayWarning } from "../../people/holiday-warning.js";
import { fetchDefaults } from "../../state/defaults.js";
import { keep, setUpGame } from "../../state/games.js";
import { observed } from "../../state/storage.js";
import { list, nameOf } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { toolLink } from "../../ui/page.js";
import { alert, button, go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { terms } from "../lobby/terms.js";
import { inOrder, usualSeats } from "./seating.js";
import { t } from "./text.js";

const SHOWN_AT_FIRST = 4;

/** @type {(refresh: () => void, left: AbortSignal) => (group: GroupView) => Child} */
export function groupGames(refresh, left) {
  const { closed } = t.group;
  const starting = new Task(t.groups.problems);
  const joining = new Task({ not_found: closed, game_full: closed, game_over: closed, already_started: closed });
  const state = observed({ showsAll: false });
  fetchDefaults(left);
  left.addEventListener("abort", () => withAllGames.clear());

  /** @type {(task: Task, sitDown: () => Promise<string>) => Promise<void>} */
  async function enter(task, sitDown) {
    await task.run(async () => {
      const id = await sitDown();
      if (!left.aborted) go(`#/games/${id}`);
    });
    if (task.isRefused) refresh();
  }

  /** @type {(game: GroupGame, groupId: string) => Child} */
  function entry(game, groupId) {
    const { id, status, seats, seatCount, yourSeat, mayJoin } = game;
    const facts = status === "lobby" ? t.seatsTaken(seats.length, seatCount) : t.group.inPlay;
    const isPlaying = yourSeat !== undefined && !seats[yourSeat]?.declined;
    const names = seats.map((seat) => (seat.declined ? t.group.declined(nameOf(seat)) : nameOf(seat)));
    const summary = h("div", {}, h("b.name", {}, list(names)), h("span.muted", {}, facts), isPlaying && h("span.pill", {}, t.group.seated));
    if (yourSeat !== undefined) return h("li", { key: id }, h("a.card.line.entry", { href: `#/games/${id}` }, summary));
    const join = () => enter(joining, async () => keep(await act(id, "accept")));
    return h(
      "li.card.stack.entry",
      { key: id },
      summary,
      status === "playing" && watchLink(groupId, id),
      mayJoin && [terms(game), holidayWarning(game), button(t.group.join, { kind: "primary", off: joining.isBusy, onclick: join })],
    );
  }

  return (group) => {
    const start = () => enter(starting, () => setUpGame({ groupId: group.id, seats: usualSeats(group) }));
    const shown = inOrder(group.games).slice(0, state.showsAll ? undefined : SHOWN_AT_FIRST);
    const count = group.games.length + (group.moreGames ?? 0);
    const showAll = () => {
      state.showsAll = true;
      withAllGames.add(group.id);
      refresh();
    };
    const kind = group.members.length === 1 || group.games.some(({ mayJoin }) => mayJoin) ? "" : "primary";
    return h(
      "section.stack",
      { key: "games", "aria-label": t.sections.games },
      alert(joining.failure),
      shown.length > 0 && h("ul.stack", {}, shown.map((game) => entry(game, group.id))),
      shown.length < count && button(t.group.allGames(count), { kind: "quiet", onclick: showAll }),
      alert(starting.failure),
      h(
        "div.line.starting",
        {},
        button(t.group.start, { kind, icon: "die", off: starting.isBusy, onclick: start }),
        toolLink(`#/new/group/${group.id}`, "more", t.group.setUp),
      ),
    );
  };
}
