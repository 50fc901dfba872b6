// The download for playing with no connection. For somebody with no account, it also lists the phone's games.

import { playerId } from "../api/sixto.ts";
import { BYTES, bytesFetched, download, downloadState } from "../on-phone/download.ts";
import { engineState, foreseeEngine } from "../on-phone/engine.ts";
import { usePhoneGames } from "../on-phone/games.ts";
import { PhoneChoice } from "../on-phone/offers.tsx";
import { OutsideLink } from "../people/links.tsx";
import { language, t, wordFor } from "../text/language.ts";
import { Button } from "../ui/buttons.tsx";
import { Alert, Done } from "../ui/notices.tsx";
import { Page } from "../ui/page.tsx";
import { GameList } from "./home/entry.tsx";

export function Offline() {
  const games = usePhoneGames();
  const [state, hasFailed] = [downloadState.value, engineState.value === "failed"];
  const size = new Intl.NumberFormat(language, { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
  // Starting the rules once shows now, and not on the train, whether this phone can run them.
  const fetchAndTry = () => download().then(() => downloadState.value === "whole" && foreseeEngine());
  return (
    <Page title={t("onPhone.title")}>
      <section class="card stack">
        <p>{t("onPhone.why")}</p>
        {state === "fetching" && <progress max={BYTES} value={bytesFetched.value} aria-label={t("onPhone.fetching")} />}
        {state === "whole" && (hasFailed ? <Alert text={t("onPhone.failed")} /> : <Done text={t("onPhone.ready")} />)}
        <Alert text={wordFor("onPhone.troubles", state)} />
        {state && !["whole", "unable"].includes(state) && (
          <Button kind="primary" off={state === "fetching"} onClick={fetchAndTry}>
            {state === "fetching" ? t("onPhone.fetching") : t("onPhone.download", { size: size.format(BYTES / 1e6) })}
          </Button>
        )}
        <PhoneChoice />
      </section>
      {!playerId.value && <GameList heading={t("onPhone.games")} games={games ?? []} />}
      <p class="muted small-print">
        {t("onPhone.credit")} <OutsideLink href="https://github.com/pyodide/pyodide">Pyodide</OutsideLink>
      </p>
    </Page>
  );
}
