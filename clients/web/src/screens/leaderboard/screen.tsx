// The best 100.

import { useFollowed } from "../../api/hooks.ts";
import type { Schemas } from "../../api/types.ts";
import { missingForLeaderboard } from "../../standings/parts.tsx";
import { profiles, readProfile } from "../../state/profiles.ts";
import { me } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Icon } from "../../ui/icons.tsx";
import { Loading, Page } from "../../ui/page.tsx";

export function Leaderboard() {
  const { value: { players } = {}, error } = useFollowed((get) => get("GET /v1/leaderboard"));
  useFollowed((get) => readProfile(get));
  if (!players) {
    return (
      <Page title={t("standings.leaderboard")}>
        <Loading error={error} />
      </Page>
    );
  }
  const missing = missingForLeaderboard(profiles.get("own")?.rating);
  return (
    <Page title={t("standings.leaderboard")}>
      {me().listed === false && <a class="notice" href="#/account">{t("standings.unlisted")}</a>}
      {players.length > 0 ? <ol class="card ranking leaderboard">{players.map(line)}</ol> : (
        <section class="felt hero">
          <div class="emblem">
            <div class="cup">
              <Icon name="cup" />
            </div>
          </div>
          <h2>{t("standings.nobody")}</h2>
          {missing && <p>{missing}</p>}
        </section>
      )}
      {missing && players.length > 0 && !players.some(({ id }) => id === me().id) && <p class="muted">{missing}</p>}
    </Page>
  );
}

const line = ({ rank, id, name, rating, games }: Schemas["RankedPlayer"]) => (
  <li key={id} class={id === me().id ? "winner" : undefined}>
    <a class="line person" href={`#/players/${id}/leaderboard`}>
      <span class="rank">{rank}.</span>
      <div>
        <p class="name">{id === me().id ? t("you") : isolated(name)}</p>
        <p class="muted">{t("standings.ratedGames", { games })}</p>
      </div>
      <b class="total">{rating}</b>
    </a>
  </li>
);
