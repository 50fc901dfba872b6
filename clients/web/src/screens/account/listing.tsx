import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import { me, notePlayer } from "../../state/session.ts";
import { t } from "../../text/language.ts";
import { Switch } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";

export function Listing() {
  const task = useTask();
  const [wanted, setWanted] = useState(true);
  const choose = (listed: boolean) =>
    task.run(async () => {
      setWanted(listed);
      notePlayer(await sixto.call("PATCH /v1/me", { body: { listed } }));
    });
  return (
    <div class="card stack">
      <Switch checked={task.isBusy ? wanted : me().listed !== false} onPick={choose}>{t("standings.listed")}</Switch>
      <Alert text={task.failure} />
      <div class="standing-links">
        <a class="text-link" href={`#/players/${me().id}`}>{t("standings.own")}</a>
        <a class="text-link" href="#/leaderboard">{t("standings.leaderboard")}</a>
      </div>
    </div>
  );
}
