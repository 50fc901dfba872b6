import { useFollowed } from "../../api/hooks.ts";
import { playerId, sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { type Address, useGo } from "../../app/router.ts";
import { AlreadyPlay } from "../../keeping/already-play.tsx";
import { HolidayWarning, PublicNameNote } from "../../people/notes.tsx";
import { isShort } from "../../state/games.ts";
import { readPlayer } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Form } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { refusalText, useTask } from "../../ui/task.ts";
import { Terms } from "../lobby/terms.tsx";
import { becomePlayer } from "../welcome/starting.ts";
import { obstacle, seatsSpokenFor } from "./obstacle.ts";
import { CodeForApp, Hero, InvitationPage, WhoJoins } from "./parts.tsx";

/** The seat may have gone since the link was read. */
const SHUT_OUT = ["game_full", "already_started", "game_over", "invitation_needed"];

/** What the link /join/{code} opens. */
export function Invitation({ argument: code }: Address) {
  const { value: invite, error } = useFollowed(async (get) => {
    const invite = await get("GET /v1/invites/{code}", { code });
    // Another phone may have booked a holiday.
    if (playerId.value && invite.status === "lobby" && !invite.gameId && isShort(invite)) await readPlayer(get);
    return invite;
  });
  return (
    <InvitationPage refusal={refusalText(error, { not_found: t("unknownInvite") })}>
      {invite && <Offer code={code} invite={invite} />}
    </InvitationPage>
  );
}

function Offer({ code, invite }: { code: string; invite: Schemas["Invite"] }) {
  const [task, go] = [useTask({ not_found: t("unknownInvite") }), useGo()];
  const { gameId, status, hostName } = invite;
  const why = obstacle(invite) ?? (SHUT_OUT.includes(task.refusal ?? "") && "noSeat");
  const hero = (heading: string) => (
    <Hero heading={heading}>
      <p>{t("seatsTaken", { taken: seatsSpokenFor(invite), all: invite.seatCount })}</p>
      <Terms of={invite} />
    </Hero>
  );

  const join = () =>
    task.run(async () => {
      await becomePlayer(code);
      go(`#/games/${(await sixto.call("POST /v1/invites/{code}/join", { code })).id}`, { replace: true });
    });

  if (gameId && status !== "cancelled") {
    return [
      hero(t("invitation.seated")),
      <a class="button primary" href={`#/games/${gameId}`}>{t("invitation.open")}</a>,
      <AlreadyPlay code={code} kind="text-link" />,
    ];
  }
  if (why) {
    return (
      <>
        <section key="closed" class="card stack" role="alert">
          <h2>{t("invitation.closed")}</h2>
          <p>{t(`invitation.obstacles.${why}`)}</p>
        </section>
        <a class="button primary" href={playerId.value ? "#/play" : "#/"}>{t("invitation.ownGame")}</a>
        {status !== "cancelled" && <AlreadyPlay code={code} kind="text-link" />}
      </>
    );
  }
  return (
    <>
      {hero(t("invitation.from", { host: hostName ? isolated(hostName) : t("deletedPlayer") }))}
      <Form onSubmit={join}>
        <WhoJoins code={code} />
        <PublicNameNote />
        <HolidayWarning of={invite} />
        <Alert text={task.failure} />
        <Button kind="primary" off={task.isBusy}>{t("invitation.join")}</Button>
      </Form>
      <CodeForApp code={code} />
    </>
  );
}
