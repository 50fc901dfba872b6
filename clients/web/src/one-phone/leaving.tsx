import { nameAt } from "../game/names.tsx";
import type { Seated } from "../game/sitting.ts";
import { lastOwnTurn } from "../state/history.ts";
import { t, wordsOf } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { confirm, type Question } from "../ui/confirm.tsx";
import { isOnlyPhone, stillPlaying } from "./party.ts";

/** Resigning on a shared phone: one person, or all of them. */
export function PartyLeaving({ view, sitting }: Seated) {
  function way(label: string, question: Question, whose: { seat?: number; party?: boolean }) {
    const leave = async () => await confirm(question) && sitting.act("resign", whose);
    return <Button off={sitting.task.isBusy} onClick={leave}>{label}</Button>;
  }
  // Until somebody here has moved, the player's resignation would decline the game for all of them.
  const mayDecline = !isOnlyPhone(view) && lastOwnTurn(view) === 0;
  const singles = stillPlaying(view).filter(({ playerId }) => !(playerId && mayDecline));
  const areLast = view.seats.filter(({ status }) => status !== "resigned").length === stillPlaying(view).length;
  const detail = t(areLast ? "onePhone.totalsDecide" : "onePhone.othersPlayOn");
  return (
    <details class="card leaving">
      <summary>
        <h2>{t("onePhone.stop")}</h2>
      </summary>
      <div class="stack">
        {singles.map(({ seat }) => {
          const name = nameAt(view, seat);
          const question = { ...wordsOf("onePhone.confirmOne"), question: t("onePhone.doesResign", { name }) };
          return way(t("onePhone.resigns", { name }), question, { seat });
        })}
        {way(t("onePhone.allStop"), { ...wordsOf("onePhone.confirmAll"), detail }, { party: true })}
      </div>
    </details>
  );
}
