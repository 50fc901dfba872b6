// Leaving a game in play. Before the player's first move that costs nothing, and is called declining.

import { groupName } from "../groups/links.tsx";
import { PartyLeaving } from "../one-phone/leaving.tsx";
import { t, wordsOf } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { confirm } from "../ui/confirm.tsx";
import { nameAt } from "./names.tsx";
import { isSolo } from "./outcome.ts";
import type { Seated } from "./sitting.ts";

const mayDecline = ({ view, sitting }: Seated) => view.you.mayDecline && !sitting.state.value.pending;

const isUnasked = ({ view, sitting }: Seated) =>
  mayDecline({ view, sitting }) && (view.rematchOf ? view.you.seat !== view.hostSeat : view.dealt);

function LeaveButton({ view, sitting, kind }: Seated & { kind: string }) {
  const detail = isSolo(view) ? t("seat.resignAlone") : view.you.rated && t("seat.resignRated");
  const resigning = { ...wordsOf("seat.confirmResign"), ...(detail && { detail }) };
  const declining = mayDecline({ view, sitting }) && wordsOf("seat.confirmDecline");
  const question = view.daily ? wordsOf("daily.confirmResign") : declining || resigning;
  const leave = async () => await confirm(question) && sitting.act("resign");
  return <Button kind={kind} off={sitting.task.isBusy} onClick={leave}>{question.yes}</Button>;
}

export function Resigning(seated: Seated) {
  if (seated.view.you.companions && !mayDecline(seated)) return <PartyLeaving {...seated} />;
  return !isUnasked(seated) && <LeaveButton {...seated} kind="quiet" />;
}

/** A rematch and a group's round start without asking, so the way out of them is at the top. */
export const DeclineOffer = ({ view, sitting }: Seated) =>
  isUnasked({ view, sitting }) && (
    <div class="notice line">
      <p>
        {view.rematchOf
          ? t("seat.wantsRematch", { name: nameAt(view, view.hostSeat) })
          : t("seat.forGroup", { group: groupName(view) })}
      </p>
      <LeaveButton view={view} sitting={sitting} kind="beside-text" />
    </div>
  );
