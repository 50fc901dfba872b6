// Between two people, a card covers the sheet and says who is next.

import { isOnPhone } from "sixto";
import type { GameView } from "../api/types.ts";
import { nameAt } from "../game/names.tsx";
import type { Seated } from "../game/sitting.ts";
import { Clock } from "../game/tray.tsx";
import { t } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { bringIntoView } from "../ui/focus.ts";
import { Loading } from "../ui/page.tsx";
import { SymbolAt } from "./symbols.tsx";

const nextDecision = ({ turn, you }: GameView) => `${turn?.number}.${you.nextSeat}`;

/** Not while somebody holds the phone, or none of them has anything to decide. */
export function isCovered({ view, sitting }: Seated): boolean {
  const { companions, nextSeat, seat } = view.you;
  return companions !== undefined && nextSeat !== undefined &&
    (nextSeat !== seat || sitting.taken.value !== nextDecision(view));
}

export function HandOver({ view, sitting }: Seated) {
  const { pending } = sitting.state.value;
  const seat = view.you.nextSeat!;
  const name = nameAt(view, seat);
  const take = () => sitting.taken.value = nextDecision(view);
  const isSending = pending?.colors !== undefined;
  return (
    <section class="felt hero hand-over" ref={bringIntoView}>
      <SymbolAt view={view} seat={seat} />
      <h2 class="verdict" aria-live="polite">{t(isSending ? "onePhone.sending" : "onePhone.turnOf", { name })}</h2>
      {isSending && pending.isHeldUp && !isOnPhone(view.id) && <p role="status">{t("onePhone.heldUp")}</p>}
      {seat !== view.you.seat && <Loading />}
      {seat === view.you.seat && !isSending && (
        <Button kind="primary" onClick={take}>{t("onePhone.take", { name })}</Button>
      )}
      <Clock view={view} />
    </section>
  );
}
