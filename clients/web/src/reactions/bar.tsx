import { sixto } from "../api/sixto.ts";
import { nameAt } from "../game/names.tsx";
import type { Seated } from "../game/sitting.ts";
import { actingAs, isOnlyPhone } from "../one-phone/party.ts";
import { t, wordFor } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { FACES, isMuted, shownAt, spent, toggleMuted } from "./shown.tsx";

/** The buttons that send a reaction, and the one that mutes them all. A covered phone has no seat in view. */
export function ReactionBar(
  { view, sitting: { reacting: task }, isCovered = false }: Seated & { isCovered?: boolean },
) {
  if (isOnlyPhone(view)) return null;
  const sent = spent(view);
  const isOff = Boolean(sent) || task.isBusy || isCovered;
  const offer = t(view.turn ? "reactions.one" : "reactions.oneAtEnd");
  const receipt = t(view.turn ? "reactions.spent" : "reactions.spentAtEnd");
  // A failure is no alert here, which would scroll the sheet away.
  const status = isMuted() ? t("reactions.muted") : sent ? receipt : task.failure ?? offer;

  function button([reaction, face]: [string, string]) {
    const label = wordFor("reactions.names", reaction);
    const input = { gameId: view.id, seat: actingAs(view), body: { reaction, turn: view.turn?.number } };
    const send = () => isOff || task.run(() => sixto.call("PUT /v1/games/{gameId}/reaction", input));
    const look = { title: label, "aria-label": label, class: reaction === sent ? "sent" : undefined };
    return <button type="button" {...look} aria-disabled={isOff} onClick={send}>{face}</button>;
  }

  return (
    <section class="reactions" aria-label={t("reactions.title")}>
      {!isMuted() && <div class="faces">{[...FACES].map(button)}</div>}
      <div class="line">
        <p class="muted" aria-live="polite">{status}</p>
        <Button kind="quiet" onClick={toggleMuted}>{t(isMuted() ? "reactions.unmute" : "reactions.mute")}</Button>
      </div>
      <div class="heard" aria-live="polite">
        {view.seats.map(({ seat }) => {
          const shown = shownAt(view, seat);
          return shown && seat !== view.you.seat && (
            <p key={shown.key}>
              <span class="name">{nameAt(view, seat)}</span>: <span aria-hidden>{`${shown.face} `}</span>
              {shown.words}
            </p>
          );
        })}
      </div>
    </section>
  );
}
