// Setting up a game. #/new/{player} starts with that player picked, and #/new/again/{game} with the people and
// settings of that game. #/new/bots offers only bots, #/new/phone asks who plays here, and #/new/group/{id} is for a group.

import { useHeldView, useStore } from "../../api/hooks.ts";
import { sixto } from "../../api/sixto.ts";
import type { Address } from "../../app/router.ts";
import { WithoutGroup } from "../../groups/frame.tsx";
import { useGroup } from "../../groups/kept.ts";
import { usualCompanions } from "../../one-phone/companions.tsx";
import { usualLevel } from "../../state/games.ts";
import { findPerson, peopleIn } from "../../state/people.ts";
import { t } from "../../text/language.ts";
import { Loading, Page } from "../../ui/page.tsx";
import { SetupForm } from "./form.tsx";
import { planLike } from "./plan.ts";

export function Setup({ argument, detail }: Address) {
  if (argument === "group") return <ForGroup id={detail} />;
  if (argument === "again") return <Again gameId={detail} />;
  if (argument === "bots") return <SetupForm first={{ friends: 0, bots: [usualLevel(), usualLevel()] }} isForBots />;
  if (argument === "phone") return <SetupForm first={{ companions: usualCompanions.get("last") ?? [""] }} />;
  return <WithPerson id={argument} gameId={detail} />;
}

function ForGroup({ id }: { id: string }) {
  const { group, error } = useGroup(id);
  return group ? <SetupForm group={group} /> : <WithoutGroup error={error} />;
}

function Again({ gameId }: { gameId: string }) {
  const { view, isGone } = useStore(sixto.game(gameId));
  if (!view && !isGone) {
    return (
      <Page title={t("screens.setup")}>
        <Loading />
      </Page>
    );
  }
  return <SetupForm first={view && planLike(view)} picked={peopleIn(view)} />;
}

function WithPerson({ id, gameId }: { id: string; gameId: string }) {
  const { view, isKnown } = useHeldView(gameId);
  return isKnown ? <SetupForm picked={[findPerson(id, view) ?? []].flat()} /> : <Page title={t("screens.setup")} />;
}
