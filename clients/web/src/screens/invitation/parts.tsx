// What the invitations to a game and to a group share.

import type { ComponentChildren } from "preact";
import { playerId } from "../../api/sixto.ts";
import { enteredName, me } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { ScatteredDice } from "../../ui/dice.tsx";
import { NameField } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";

export const InvitationPage = ({ refusal, children }: { refusal?: string; children: ComponentChildren }) => (
  <Page title={t("screens.invitation")}>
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

export const WhoJoins = () =>
  playerId.value
    ? <p class="centered">{t("invitation.as", { name: isolated(me().name) })}</p>
    : <NameField value={enteredName.value} onType={(name) => enteredName.value = name} />;

export const BringOver = ({ code }: { code: string }) => (
  <a class="text-link" href={`#/sign-in/${encodeURIComponent(code)}`}>{t("invitation.bringOver")}</a>
);
