// A lobby's seats: taken, held for somebody who is invited, or free.

import { sixto } from "../../api/sixto.ts";
import type { GameView, Seat } from "../../api/types.ts";
import type { Seated } from "../../game/sitting.ts";
import { accountOf } from "../../one-phone/party.ts";
import { PlayerLink } from "../../people/links.tsx";
import { isolated, nameOf } from "../../text/format.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Tool } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";

export const isHosting = (view: GameView) => !view.matched && view.you.seat === view.hostSeat;

export const freeSeats = (view: GameView) => view.seatCount - view.seats.length - (view.invited?.length ?? 0);

export function SeatList({ view, sitting: { task } }: Seated) {
  const { id: gameId, seats, invited = [] } = view;
  const isLastGuest = view.seatCount - seats.filter(({ bot }) => bot).length === 2;

  function removal({ playerId, name = "" }: Pick<Seat, "playerId" | "name">, isInvited: boolean) {
    if (!isHosting(view) || !playerId) return null;
    const question = wordsOf(isInvited ? "lobby.confirmWithdraw" : "lobby.confirmRemove", { name: isolated(name) });
    if (isInvited && isLastGuest) question.detail = t("lobby.withdrawalCancels");
    if (!isInvited && view.groupId) question.detail = t("lobby.seatOpensToGroup");
    const remove = async () =>
      await confirm(question) && task.run(() => {
        task.wording = { not_found: t("lobby.hasLeft", { name: isolated(name) }) };
        return sixto.call("DELETE /v1/games/{gameId}/players/{playerId}", { gameId, playerId });
      });
    return <Tool icon="cross" label={`${question.yes}: ${name}`} onClick={remove} />;
  }

  const taken = (seat: Seat) => (
    <li key={seat.playerId ?? seat.seat} class="line">
      <Avatar of={seat} />
      <span class="name">{nameOf(seat)}</span>
      {seats.some((other) => other !== seat && other.name === seat.name) && (
        <span class="pill">{t("lobby.seat", { number: seat.seat + 1 })}</span>
      )}
      {seat.seat === view.you.seat ? <span class="pill">{t("you")}</span> : (
        <>
          {!view.matched && seat.seat === view.hostSeat && <span class="pill">{t("lobby.host")}</span>}
          <PlayerLink to={accountOf(seats, seat)} gameId={gameId} />
          {removal(seat, false)}
        </>
      )}
    </li>
  );

  return (
    <ul class="stack lobby-seats">
      {seats.map(taken)}
      {invited.map((invitee) => (
        <li key={invitee.playerId} class="line free">
          <Avatar of={invitee} />
          <span class="name">{isolated(invitee.name)}</span>
          <span class="pill">{t("lobby.invited")}</span>
          {removal(invitee, true)}
        </li>
      ))}
      {Array.from({ length: freeSeats(view) }, () => (
        <li class="line free">
          <Avatar />
          <span class="name">{t("lobby.freeSeat")}</span>
          <span class="dots" />
        </li>
      ))}
    </ul>
  );
}
