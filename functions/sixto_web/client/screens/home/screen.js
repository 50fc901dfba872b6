// The player's games, those that wait for them on top.

/** @import { ListedGame } from "../../api/types.js" */
/** @import { Child } from "../../ui/dom.js" */
import { INVITATION_WORDING, invitationCards } from "../../people/invitation-card.js";
import { soloBest, standingLinks } from "../../standings/parts.js";
import { chooseLevel, playNow, usualLevel } from "../../state/games.js";
import { invitations } from "../../state/people.js";
import { refreshPlayer } from "../../state/player.js";
import { refreshSoloBest } from "../../state/profiles.js";
import { session } from "../../state/session.js";
import { holidayEnd } from "../../text/format.js";
import { scatteredDice } from "../../ui/dice.js";
import { h } from "../../ui/dom.js";
import { loading, page, toolLink } from "../../ui/page.js";
import { alert, button, choices, go } from "../../ui/parts.js";
import { Task } from "../../ui/task.js";
import { entry, isAway } from "./entry.js";
import { activeGames, fetchOlder, finishedPages, followLists } from "./lists.js";
import { quickMatch } from "./quick-match.js";
import { removalNotices } from "./removals.js";
import { t } from "./text.js";

let place = 0;

/** @type {import("../../router.js").Screen} */
export default function home({ left }) {
  const [starting, paging] = [new Task(), new Task()];
  const answering = new Task(INVITATION_WORDING);
  const match = quickMatch(left);
  const trouble = followLists(left);
  refreshPlayer(left);
  refreshSoloBest(left);
  queueMicrotask(() => scrollTo(0, place));
  left.addEventListener("abort", () => (place = scrollY));

  return () => {
    const [active, pages] = [activeGames(), finishedPages()];
    const games = active?.filter((game) => !game.endedAt) ?? [];
    const due = games.filter((game) => game.yourTurn);
    const waiting = games.filter((game) => !game.yourTurn && !isAway(game));
    const listed = pages.flatMap(({ games }) => games);
    const justEnded = active?.filter(({ id, endedAt }) => endedAt && !listed.some((game) => game.id === id)) ?? [];
    const holiday = holidayEnd(session()?.player.holiday?.until);
    return page(
      {
        title: "Sixto",
        tab: due.length > 0 ? `(${due.length}) Sixto` : "Sixto",
        back: false,
        kind: "narrow home",
        tools: [
          toolLink("#/rules", "help", t.screens.rules),
          toolLink("#/people", "people", t.screens.people),
          toolLink("#/account", "person", t.screens.account),
        ],
      },
      trouble.why &&
        h("p.notice.stale", { role: "status" }, active ? t.home.stale : trouble.why, " ", trouble.notice),
      holiday && h("a.notice", { href: "#/account" }, t.youAreOnHoliday(holiday)),
      removalNotices(),
      gameList(t.yourTurn, due),
      invitationCards(invitations(), answering, (id) => id && !left.aborted && go(`#/games/${id}`)),
      gameList(t.home.away, games.filter(isAway)),
      newGame(starting, games.length + invitations().length === 0),
      alert(starting.failure),
      match(),
      standingLinks(),
      !active && !trouble.why && loading(),
      gameList(t.home.waiting, waiting),
      gameList(t.home.finished, [...justEnded, ...listed]),
      alert(paging.failure),
      pages.at(-1)?.nextCursor &&
        button(t.home.older, { kind: "quiet", off: paging.isBusy, onclick: () => paging.run(fetchOlder) }),
    );
  };
}

/** @type {(task: Task, hasRoom: boolean) => Child} */
function newGame(task, hasRoom) {
  const play = (/** @type {string[]} */ bots) => task.run(async () => go(`#/games/${await playNow(bots)}`));
  return h(
    "section.felt.hero",
    {},
    hasRoom && scatteredDice([6, 3, 5, 1, 4, 2]),
    h("h2", {}, t.home.another),
    choices(t.level, t.levels, usualLevel(), chooseLevel),
    button(t.playBot, { kind: "primary", icon: "bot", off: task.isBusy, onclick: () => play([usualLevel()]) }),
    h(
      "div.buttons",
      {},
      button(t.playAlone, { off: task.isBusy, onclick: () => play([]) }),
      h("a.button", { href: "#/new" }, t.playFriends),
    ),
    soloBest(),
    h("a.text-link", { href: "#/code" }, t.screens.inviteCode),
  );
}

/** @type {(heading: string, games: ListedGame[]) => Child} */
function gameList(heading, games) {
  return (
    games.length > 0 && h("section.game-list", {}, h("h2", {}, heading), h("ul.stack", {}, games.map(entry)))
  );
}
