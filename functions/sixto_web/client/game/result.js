// A finished game.

/** @import { GameView, Result } from "../api/types.js" */
/** @import { Sitting } from "../screens/game.js" */
import { dailyResult } from "../daily/result.js";
import { t as dailyText } from "../daily/text.js";
import { groupLink } from "../groups/links.js";
import { partyOf } from "../one-phone/party.js";
import { reviewLinks } from "../one-phone/reviews.js";
import { reactionBar } from "../reactions/bar.js";
import { beatsSoloBest, soloVerdict } from "../standings/parts.js";
import { t as standingsText } from "../standings/text.js";
import { stoodInTurns } from "../state/history.js";
import { fullDate } from "../text/format.js";
import { wordFor } from "../text/language.js";
import { scatteredDice } from "../ui/dice.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { page } from "../ui/page.js";
import { sharedSign, sharingCard } from "../watching/sharing.js";
import { turnLog } from "./log.js";
import { standInText } from "./notices.js";
import { celebrated, endingOf, isRankedDown, whyNoChange } from "./outcome.js";
import { isContest, ranking, verdict } from "./ranking.js";
import { rematchOffer } from "./rematch.js";
import { isSolo, seatSheet } from "./seats.js";
import { t } from "./text.js";

/**
 * @param {GameView} view
 * @param {Result} result
 * @param {Sitting} sitting
 */
export function finished(view, result, sitting) {
  const ranked = result.ranking.flatMap(({ seat }) => view.seats[seat] ?? []);
  const title = view.daily ? dailyText.daily.title : view.rematchOf && !isSolo(view) ? t.result.ofRematch : t.result.title;
  return page(
    { title, kind: "wide result", tools: [sharedSign(view)] },
    h(
      "div.board",
      {},
      view.daily ? dailyResult(view, result, sitting) : ordinaryResult(view, result, sitting),
      view.you.companions ? reviewLinks(view) : h("a.text-link", { href: `#/review/${view.id}` }, standingsText.standings.review),
      sharingCard(view, sitting),
    ),
    h(
      "div.beside",
      {},
      h("div.stack.sheets", {}, ranked.map((seat) => seatSheet(view, seat))),
      h("div.stack.story", {}, turnLog(view), fairness(view.fairness.commitment, sitting.day?.seed ?? view.fairness.seed)),
    ),
  );
}

/** @type {(view: GameView, result: Result, sitting: Sitting) => import("../ui/dom.js").Child[]} */
function ordinaryResult(view, result, sitting) {
  const { counted } = sitting.playback;
  const winners = counted === 1 ? celebrated(result) : [];
  const hasCup = partyOf(view).some(({ seat }) => winners.includes(seat)) || (counted === 1 && beatsSoloBest(view));
  const [stoodIn, unchanged] = [stoodInTurns(view), whyNoChange(view, result)];
  return [
    h(
      "section.felt.hero",
      {},
      h(
        "div.emblem",
        {},
        hasCup ? h("div.cup", {}, icon("cup")) : scatteredDice([2, 5, 1, 4, 6, 3]),
      ),
      h("h2.verdict", { role: "status" }, counted < 1 ? t.result.counting : verdict(view, result)),
      counted === 1 && soloVerdict(view),
      h("p", {}, wordFor({ ...t.result.reasons, ...(isSolo(view) && t.result.reasonsAlone) }, endingOf(view.seats, result))),
      view.endedAt && h("p.ended", {}, fullDate(view.endedAt)),
    ),
    ranking(view, result, counted),
    isContest(view, result) && isRankedDown(result) && h("p.muted.centered", {}, t.result.leaversRankLast),
    result.ratingPending && h("p.muted.centered", {}, standingsText.standings.ratingPending),
    unchanged && h("p.muted.centered", {}, unchanged),
    stoodIn.length > 0 && h("p.notice", {}, standInText(stoodIn)),
    ...sitting.notices,
    ...rematchOffer(view, sitting),
    reactionBar(view, sitting),
    groupLink(view),
  ];
}

/** @type {(commitment: string, seed: string | undefined) => import("../ui/dom.js").Child} */
function fairness(commitment, seed) {
  return h(
    "details.card.fairness",
    {},
    h("summary", {}, h("h2", {}, t.result.fairness)),
    h("p", {}, t.result.fairnessDetail),
    h("dl", {}, h("dt", {}, "SHA-256"), h("dd", {}, commitment), seed ? [h("dt", {}, "Seed"), h("dd", {}, seed)] : []),
    !seed && h("p", {}, dailyText.daily.seedLater),
  );
}
