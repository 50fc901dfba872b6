// What the invitations to a game and to a group share.

import type { ComponentChildren } from "preact";
import { playerId } from "../../api/sixto.ts";
import { GuestOffers } from "../../guests/offers.tsx";
import { AlreadyPlay } from "../../keeping/already-play.tsx";
import { enteredName, me } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { ScatteredDice } from "../../ui/dice.tsx";
import { NameField } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { BigCode } from "../../ui/share.tsx";
import { lettersOf } from "../codes/letters.ts";

export const InvitationPage = ({ refusal, children }: { refusal?: string; children: ComponentChildren }) => (
  <Page title={t("screens.invitation")}>
    {playerId.value && <GuestOffers />}
    <Alert text={refusal} />
    {refusal ? <a class="button" href="#/code">{t("screens.inviteCode")}</a> : children || <Loading />}
  </Page>
);

export const Hero = ({ heading, children }: { heading: string; children: ComponentChildren }) => (
  <section class="felt hero">
    <ScatteredDice numbers={[4, 6, 2, 5, 3, 1]} />
    <h2 class="verdict">{heading}</h2>
    {children}
  </section>
);

export const WhoJoins = ({ code }: { code: string }) =>
  playerId.value
    ? (
      <div>
        <p class="centered">{t("invitation.as", { name: isolated(me().name) })}</p>
        <AlreadyPlay code={code} kind="text-link" />
      </div>
    )
    : (
      <>
        <AlreadyPlay code={code} />
        <NameField value={enteredName.value} onType={(name) => enteredName.value = name} />
      </>
    );

/** A link in a chat opens in a browser that knows nothing of the app on the Home Screen. */
export const CodeForApp = ({ code }: { code: string }) => (
  <section class="card stack centered">
    <p>{t("invitation.inApp", { link: t("screens.inviteCode") })}</p>
    <BigCode code={lettersOf(code)} />
  </section>
);
