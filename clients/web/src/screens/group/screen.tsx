import { useState } from "preact/hooks";
import type { Address } from "../../app/router.ts";
import { WithoutGroup } from "../../groups/frame.tsx";
import { isOwner, useGroup } from "../../groups/kept.ts";
import { GuestOffers } from "../../guests/offers.tsx";
import { KeepOffer } from "../../keeping/offer.tsx";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { ToolLink } from "../../ui/buttons.tsx";
import { Page } from "../../ui/page.tsx";
import { InviteLink } from "../lobby/link.tsx";
import { GroupGames } from "./games.tsx";
import { DailyTotals, LatestResults } from "./news.tsx";
import { SeasonTable } from "./table.tsx";

/** One group: its games, its table, today's daily totals, the latest results and its link. */
export function Group({ argument: id }: Address) {
  const [showsAll, setShowsAll] = useState(false);
  const { group, error } = useGroup(id, showsAll);
  if (!group) return <WithoutGroup error={error} />;
  const isAlone = group.members.length === 1;
  const invitation = (
    <section class="felt hero">
      <h2>{t("group.invite")}</h2>
      <InviteLink
        to={group}
        text={t("group.shareText", { name: isolated(group.name) })}
        note={t("group.anybodyJoins")}
      />
    </section>
  );
  const settings = <ToolLink href={`#/group-settings/${id}`} icon="sliders" label={t("groups.screens.settings")} />;
  return (
    <Page title={group.name} kind="group" tools={settings}>
      <GuestOffers />
      {isAlone && invitation}
      <GroupGames group={group} showsAll={showsAll} onShowAll={() => setShowsAll(true)} />
      <KeepOffer />
      <SeasonTable group={group} />
      <div class="buttons">
        <a class="button" href={`#/group-paper/${id}`}>{t("group.paper")}</a>
        {isOwner(group) && <a class="button" href={`#/group-round/${id}`}>{t("groups.screens.round")}</a>}
      </div>
      <DailyTotals groupId={id} />
      <LatestResults group={group} />
      {!isAlone && invitation}
    </Page>
  );
}
