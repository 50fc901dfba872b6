import { isOnPhone } from "sixto";
import type { Address } from "../app/router.ts";
import { Finished } from "../game/result.tsx";
import { Sitting } from "../game/sitting.ts";
import { Table } from "../game/table.tsx";
import { Opening } from "../on-phone/notices.tsx";
import { t } from "../text/language.ts";
import { useOwn } from "../ui/hooks.ts";
import { Loading, Page } from "../ui/page.tsx";
import { Cancelled, Lobby } from "./lobby/lobby.tsx";
import { NoSeat } from "./lobby/no-seat.tsx";

/** One game, whatever its status. */
export function Game({ argument: id, detail: groupId }: Address) {
  const sitting = useOwn((left) => new Sitting(id, left));
  const { view, isGone, error } = sitting.state.value;
  if (isGone) return <NoSeat id={id} groupId={groupId} wasSeated={Boolean(sitting.lastView) || isOnPhone(id)} />;
  if (!view) {
    return (
      <Page title={t("game")}>
        {isOnPhone(id) ? <Opening gameId={id} error={error} /> : <Loading error={error} />}
      </Page>
    );
  }
  if (view.turn || sitting.playback.scene) return <Table view={view} sitting={sitting} />;
  if (view.result) return <Finished view={view} result={view.result} sitting={sitting} />;
  return view.status === "lobby" ? <Lobby view={view} sitting={sitting} /> : <Cancelled view={view} />;
}
