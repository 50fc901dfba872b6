import { clsx } from "clsx";
import { sixto } from "../api/sixto.ts";
import { useGo } from "../app/router.ts";
import { groupSetUp } from "../groups/links.tsx";
import { isBlocked } from "../state/people.ts";
import { DAY_MS } from "../state/time.ts";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { namesAt } from "./names.tsx";
import { isSolo } from "./outcome.ts";
import type { Seated } from "./sitting.ts";

const FREE_REMATCH_MS = 7 * DAY_MS;

/** What a result offers next. */
export function RematchOffer({ view, sitting: { rematching: task, playback } }: Seated) {
  const go = useGo();
  const { mayRematch, inRematch, rematchLeavesOut: leftOut = [] } = view.you;
  const others = view.seats.filter(({ seat, playerId, deleted }) => seat !== view.you.seat && playerId && !deleted);
  // After a week, the others should be asked before a game starts.
  const isOld = others.length > 0 && sixto.now() - Date.parse(view.endedAt ?? "") > FREE_REMATCH_MS;
  const isPossible = mayRematch && (view.rematchId || !(isOld || task.refusal));
  const invites = !view.rematchId &&
    others.some(({ seat, playerId = "" }) =>
      !isBlocked(playerId) && (isOld || leftOut.includes(seat) || task.refusal === "too_few_players")
    );
  // With everybody else still there, it is the player who is no longer in the game's group.
  const isFormerMember = !mayRematch && !view.rematchId && leftOut.length === 0;
  const inGroup = isFormerMember ? undefined : groupSetUp(view);
  const ask = t(isSolo(view) ? "result.playAgain" : "rematch");
  const follow = t(isSolo(view) ? "result.toNextGame" : "result.toRematch");

  const rematch = () =>
    task.run(async () => {
      if (view.groupId) task.wording = { too_many_games: t("groups.problems.too_many_games") };
      go(`#/games/${(await sixto.call("POST /v1/games/{gameId}/rematch", { gameId: view.id })).id}`);
    });

  return (
    <>
      {inRematch === false && <p class="rematch-note">{t("result.rematchWithoutYou")}</p>}
      {leftOut.length > 0 && (
        <p class="rematch-note">{t("result.rematchLeavesOut", { names: namesAt(view, leftOut) })}</p>
      )}
      {isPossible && view.you.rated && <p class="rematch-note">{t("result.rematchUnrated")}</p>}
      <div class="buttons">
        <a class="button" href="#/">{t("screens.home")}</a>
        {isPossible && (
          <Button kind="primary" icon="reroll" off={playback.isRunning || task.isBusy} onClick={rematch}>
            {view.rematchId ? follow : ask}
          </Button>
        )}
        {!isPossible && !invites && <a class="button primary" href={inGroup ?? "#/new"}>{t("screens.setup")}</a>}
        {invites && (
          <a class={clsx("button", !isPossible && "primary")} href={inGroup ?? `#/new/again/${view.id}`}>
            {t("people.inviteAgain")}
          </a>
        )}
      </div>
    </>
  );
}
