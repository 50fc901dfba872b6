// The best 100.

/** @import { RankedPlayer } from "../../api/types.js" */
import { getLeaderboard } from "../../api/calls.js";
import { missingForLeaderboard } from "../../standings/missing.js";
import { t } from "../../standings/text.js";
import { fetchProfile, profiles } from "../../state/profiles.js";
import { reading } from "../../state/reading.js";
import { session } from "../../state/session.js";
import { isolated } from "../../text/format.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { loading, page } from "../../ui/page.js";
import { alert } from "../../ui/parts.js";

/** @type {import("../../router.js").Screen} */
export default function leaderboard({ left }) {
  const board = reading(getLeaderboard, left);
  reading(() => fetchProfile(session()?.player.id ?? ""), left);

  return () => {
    const frame = { title: t.standings.leaderboard };
    const players = board.answer?.players;
    if (!players) return page(frame, alert(board.refusal?.explain()) || loading());
    const me = session()?.player;
    const missing = missingForLeaderboard(profiles.get("own")?.rating);
    return page(
      frame,
      me?.listed === false && h("a.notice", { href: "#/account" }, t.standings.unlisted),
      players.length === 0
        ? h(
            "section.felt.hero",
            {},
            h("div.emblem", {}, h("div.cup", {}, icon("cup"))),
            h("h2", {}, t.standings.nobody),
            missing && h("p", {}, missing),
          )
        : [
            h("ol.card.ranking.leaderboard", {}, players.map((player) => line(player, player.id === me?.id))),
            missing && !players.some(({ id }) => id === me?.id) && h("p.muted", {}, missing),
          ],
    );
  };
}

/** @type {(player: RankedPlayer, isOwn: boolean) => import("../../ui/dom.js").Child} */
const line = ({ rank, id, name, rating, games }, isOwn) =>
  h(
    "li",
    { key: id, class: [isOwn && "winner"] },
    h(
      "a.line.person",
      { href: `#/players/${id}/leaderboard` },
      h("span.rank", {}, `${rank}.`),
      h("div", {}, h("p.name", {}, isOwn ? t.you : isolated(name)), h("p.muted", {}, t.standings.ratedGames(games))),
      h("b.total", {}, rating),
    ),
  );
