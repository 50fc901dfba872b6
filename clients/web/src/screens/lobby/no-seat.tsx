import { useLayoutEffect } from "preact/hooks";
import { useFollowed } from "../../api/hooks.ts";
import { useGo } from "../../app/router.ts";
import { useGroup } from "../../groups/kept.ts";
import { AlreadyPlay } from "../../keeping/already-play.tsx";
import { InvitationCards } from "../../people/invitation-cards.tsx";
import { whySeatIsLost } from "../../people/lobbies.tsx";
import { t } from "../../text/language.ts";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { refusalText } from "../../ui/task.ts";

/** A game that answers 404. The player may be invited to it, or have been removed from it. */
export function NoSeat({ id, groupId, wasSeated }: { id: string; groupId: string; wasSeated: boolean }) {
  const go = useGo();
  const { value: invitations } = useFollowed(async (get) =>
    wasSeated ? [] : (await get("GET /v1/games", { limit: 1 })).invitations?.filter(({ gameId }) => gameId === id) ?? []
  );
  if (invitations?.length) {
    return (
      <Page title={t("screens.invitation")}>
        <InvitationCards
          invitations={invitations}
          onAnswer={(_, isAccepted) => isAccepted || go("#/", { replace: true })}
        />
      </Page>
    );
  }
  if (invitations && groupId && !wasSeated) return <ForMembers id={groupId} />;
  const why = whySeatIsLost(id) ??
    (wasSeated ? t("noGame") : invitations && `${t("noGame")} ${t("invited.perhapsClosed")}`);
  return (
    <Page title={t("game")}>
      {why ? <Alert text={why} /> : <Loading />}
      <a class="button" href="#/">{t("screens.home")}</a>
    </Page>
  );
}

/** A link from a group's chat. The group's screen has the game, to join or to watch. */
function ForMembers({ id }: { id: string }) {
  const [{ group, error }, go] = [useGroup(id), useGo()];
  useLayoutEffect(() => void (group && go(`#/group/${id}`, { replace: true })), [Boolean(group)]);
  const why = refusalText(error, { not_found: t("lobby.membersOnly") });
  return (
    <Page title={t("game")}>
      {why ? [<Alert text={why} />, <AlreadyPlay />] : <Loading />}
    </Page>
  );
}
