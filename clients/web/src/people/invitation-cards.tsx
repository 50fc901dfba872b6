// Invitations from people whom the player has played, and the lobbies of their groups.

import { useState } from "preact/hooks";
import { sixto } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { Terms } from "../screens/lobby/terms.tsx";
import { isolated, list, nameOf } from "../text/format.ts";
import { t } from "../text/language.ts";
import { Avatar } from "../ui/avatar.tsx";
import { Button } from "../ui/buttons.tsx";
import { Countdown } from "../ui/countdown.tsx";
import { Alert } from "../ui/notices.tsx";
import { useTask, type Wording } from "../ui/task.ts";
import { PlayerLink } from "./links.tsx";
import { HolidayWarning } from "./notes.tsx";

/** The same text for each refusal that means that a game has no seat to give. */
export const whenShutOut = (text: string): Wording =>
  Object.fromEntries(["not_found", "game_full", "game_over", "already_started"].map((code) => [code, text]));

interface Props {
  invitations: Schemas["Invitation"][];
  onAnswer: (gameId: string, isAccepted: boolean) => unknown;
}

export function InvitationCards({ invitations, onAnswer }: Props) {
  const task = useTask(whenShutOut(t("invited.closed")));
  const [answered, setAnswered] = useState<string[]>([]);
  const open = invitations.filter(({ gameId }) => !answered.includes(gameId));

  const answer = (gameId: string, action: "accept" | "decline") =>
    task.run(async () => {
      await sixto.call(`POST /v1/games/{gameId}/${action}`, { gameId });
      setAnswered([...answered, gameId]);
      onAnswer(gameId, action === "accept");
    });

  function card(invitation: Schemas["Invitation"]) {
    const { gameId, hostId: playerId, hostName: name, players = [], seatCount, expiresAt } = invitation;
    const isCall = invitation.seatKept === false;
    const others = list(players.slice(1).map(participantName));
    return (
      <li key={gameId} class="card stack invitation">
        <div class="line">
          <Avatar of={{ playerId, name }} />
          <h2>{t(isCall ? "invited.called" : "invited.from", { name: isolated(name) })}</h2>
          <PlayerLink to={{ playerId, name }} gameId={gameId} />
        </div>
        {invitation.groupName && (
          <p>
            <b>{t("invited.group", { name: isolated(invitation.groupName) })}</b>
          </p>
        )}
        {others && <p>{t("invited.others", { names: others })}</p>}
        <Terms of={invitation} />
        <p class="muted">
          {t("people.table", { seats: seatCount })} <Countdown to={expiresAt} />
        </p>
        <HolidayWarning of={invitation} />
        <div class="buttons">
          <Button off={task.isBusy} onClick={() => answer(gameId, "decline")}>
            {t(isCall ? "invited.notNow" : "invited.decline")}
          </Button>
          <Button kind="primary" off={task.isBusy} onClick={() => answer(gameId, "accept")}>
            {t(isCall ? "group.join" : "invited.accept")}
          </Button>
        </div>
      </li>
    );
  }

  return (
    <>
      <Alert text={task.failure} />
      {open.length > 0 && <ul class="stack">{open.map(card)}</ul>}
    </>
  );
}

/** An invitation has only names, in English for the bots. No person's public name poses as one of them. */
const participantName = ({ name }: { name: string }) =>
  nameOf({ name, bot: name.match(/^(\w+) bot( \d)?$/)?.[1]?.toLowerCase() });
