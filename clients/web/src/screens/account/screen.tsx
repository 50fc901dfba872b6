import { operatorLinks } from "../../people/links.tsx";
import { useConfig } from "../../state/server.ts";
import { usePlayer } from "../../state/session.ts";
import { t } from "../../text/language.ts";
import { Page } from "../../ui/page.tsx";
import { Language } from "./language.tsx";
import { Leaving } from "./leaving.tsx";
import { Listing } from "./listing.tsx";
import { Name } from "./name.tsx";
import { Notifications } from "./notifications.tsx";
import { OtherPhones } from "./other-phones.tsx";
import { OwnData } from "./own-data.tsx";
import { Passkeys } from "./passkeys.tsx";
import { RecoveryKey } from "./recovery-key.tsx";
import { SignIns } from "./sign-ins.tsx";

export function Account() {
  const config = useConfig();
  usePlayer();
  return (
    <Page title={t("screens.account")}>
      <Name />
      <Listing />
      <Notifications />
      <Language />
      <Passkeys />
      <RecoveryKey />
      <SignIns />
      <OtherPhones />
      <OwnData />
      <Leaving />
      <div class="links">{operatorLinks(config)}</div>
    </Page>
  );
}
