import type { Get, Problem } from "sixto";
import { useFollowed } from "../../api/hooks.ts";
import { isRefusal, sixto } from "../../api/sixto.ts";
import { GuestOffers } from "../../guests/offers.tsx";
import { operatorLinks } from "../../people/links.tsx";
import { useConfig } from "../../state/server.ts";
import { readPlayer } from "../../state/session.ts";
import { moment } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Loading, Page } from "../../ui/page.tsx";
import { Leaving } from "../account/leaving.tsx";

const SOONEST_MS = 10_000;
const LATEST_MS = 600_000;

/** Any answer but a refusal ends the ban, and with it this screen. */
const readBan = (get: Get) =>
  readPlayer(get).then(() => undefined, (error) => isRefusal(error, "banned") ? error.problem : Promise.reject(error));

const untilItsEnd = (ban?: Problem) =>
  Math.min(Math.max((Date.parse(ban?.bannedUntil ?? "") || Infinity) - sixto.now(), SOONEST_MS), LATEST_MS);

/** What a banned player sees at every address. */
export function Banned() {
  const config = useConfig();
  const { value: ban } = useFollowed(readBan, { pause: untilItsEnd });
  const end = ban?.bannedUntil && moment(Date.parse(ban.bannedUntil));
  return (
    <Page title={t("banned.title")} back={false}>
      <section class="card stack">
        <p>{t("banned.detail")}</p>
        {ban?.banReason && (
          <div>
            <h2>{t("banned.reason")}</h2>
            <p dir="auto">{ban.banReason}</p>
          </div>
        )}
        {end ? <p class="notice">{t("banned.until", { end })}</p> : ban && <p>{t("banned.noEnd")}</p>}
        {config?.supportUrl && <p>{t("banned.appeal")}</p>}
        <div class="links">{operatorLinks(config)}</div>
      </section>
      <GuestOffers />
      {/* Nobody should delete an account before they know whether it comes back. */}
      {ban ? <Leaving canSignOut={false} /> : <Loading />}
    </Page>
  );
}
