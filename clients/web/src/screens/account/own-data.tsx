import { useState } from "preact/hooks";
import { trouble } from "../../api/reach.ts";
import { sixto } from "../../api/sixto.ts";
import type { Schemas } from "../../api/types.ts";
import { me } from "../../state/session.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { download } from "../../ui/download.ts";
import { useOwn } from "../../ui/hooks.ts";
import { Outcome } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";
import { summaryOf } from "./summary.ts";

type Export = Schemas["Export"];

/** Joins the export's pages into one file. It waits out a rate limit, but only while this screen is open. */
export function OwnData() {
  const task = useTask();
  const left = useOwn((left) => left);
  const [games, setGames] = useState(0);

  async function save() {
    setGames(0);
    let all = await sixto.call("GET /v1/me/export");
    while (all.nextCursor && !left.aborted) {
      setGames(all.games.length);
      all = joined(all, await sixto.call("GET /v1/me/export", { cursor: all.nextCursor }));
    }
    const profile = await sixto.call("GET /v1/players/{playerId}", { playerId: all.id });
    const text = JSON.stringify({ summary: summaryOf(me().name, profile, all), ...all }, null, 2);
    return !left.aborted && await download(t("data.file"), "json", text) && t("data.saved");
  }

  return (
    <section class="card stack">
      <h2>{t("data.title")}</h2>
      <p>{t("data.detail")}</p>
      <Button off={task.isBusy} onClick={() => task.run(save)}>{t("data.download")}</Button>
      {task.isBusy && (
        <p class="muted" role="status">
          {t(trouble.value === "rate_limited" ? "data.paused" : "data.fetched", { games })}
        </p>
      )}
      <Outcome of={task} />
    </section>
  );
}

/** A game may come on two pages, and the later one counts. */
const joined = (earlier: Export, later: Export): Export => ({
  ...later,
  items: [...earlier.items, ...later.items],
  reportsMade: [...earlier.reportsMade, ...later.reportsMade],
  games: [...new Map([...earlier.games, ...later.games].map((game) => [game.id, game])).values()],
});
