import { useFollowed } from "../../api/hooks.ts";
import { useGo } from "../../app/router.ts";
import { InvitationCards } from "../../people/invitation-cards.tsx";
import { whySeatIsLost } from "../../people/lobbies.tsx";
import { t } from "../../text/language.ts";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";

/** A game that answers 404. The player may be invited to it, or have been removed from it. */
export function NoSeat({ id, wasSeated }: { id: string; wasSeated: boolean }) {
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
  const why = whySeatIsLost(id) ??
    (wasSeated ? t("noGame") : invitations && `${t("noGame")} ${t("invited.perhapsClosed")}`);
  return (
    <Page title={t("game")}>
      {why ? <Alert text={why} /> : <Loading />}
      <a class="button" href="#/">{t("screens.home")}</a>
    </Page>
  );
}
