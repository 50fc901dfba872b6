import { sixto } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import { useGo } from "../../app/router.ts";
import { FEW_GAMES, keepGroup, useGroupTask } from "../../groups/kept.ts";
import { WatchLink } from "../../groups/links.tsx";
import { whenShutOut } from "../../people/invitation-cards.tsx";
import { HolidayWarning } from "../../people/notes.tsx";
import { setUpGame } from "../../state/games.ts";
import { list, nameOf } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button, ToolLink } from "../../ui/buttons.tsx";
import { Alert } from "../../ui/notices.tsx";
import { useTask } from "../../ui/task.ts";
import { Terms } from "../lobby/terms.tsx";
import { inOrder, isOpenToPlayer, usualSeats } from "./seating.ts";

const SHOWN_AT_FIRST = 4;

/** A group's lobbies and running games, and starting another. */
export function GroupGames(
  { group, showsAll, onShowAll }: { group: GroupView; showsAll: boolean; onShowAll: () => void },
) {
  const [starting, joining, go] = [useGroupTask(), useTask(whenShutOut(t("group.closed"))), useGo()];
  const shown = inOrder(group.games).slice(0, showsAll ? undefined : SHOWN_AT_FIRST);
  const count = group.games.length + group.moreGames;
  const hasLobby = group.games.some(isOpenToPlayer);

  async function start() {
    // At the start of an evening, several people tap at once.
    const latest = keepGroup(await sixto.call("GET /v1/groups/{groupId}", { groupId: group.id, running: FEW_GAMES }));
    const lobby = latest.games.find(isOpenToPlayer);
    if (hasLobby || !lobby) return go(await setUpGame({ groupId: group.id, seats: usualSeats(latest) }));
    return lobby.mayJoin ? t("group.justSetUp", { name: nameOf(lobby.seats[0]) }) : go(`#/games/${lobby.id}`);
  }

  function entry(game: Schemas["GroupGame"]) {
    const { id, status, yourSeat, mayJoin } = game;
    const join = () =>
      joining.run(async () => {
        await sixto.call("POST /v1/games/{gameId}/accept", { gameId: id });
        go(`#/games/${id}`);
      });
    if (yourSeat !== undefined) {
      return (
        <li key={id}>
          <a class="card line entry" href={`#/games/${id}`}>
            <Summary {...game} />
          </a>
        </li>
      );
    }
    return (
      <li key={id} class="card stack entry">
        <Summary {...game} />
        {status === "playing" && <WatchLink groupId={group.id} gameId={id} />}
        {mayJoin && <Terms of={game} />}
        {mayJoin && <HolidayWarning of={game} />}
        {mayJoin && <Button kind="primary" off={joining.isBusy} onClick={join}>{t("group.join")}</Button>}
      </li>
    );
  }

  return (
    <section class="stack" aria-label={t("sections.games")}>
      <Alert text={joining.failure} />
      {hasLobby && starting.news && <p class="notice" role="status">{starting.news}</p>}
      {shown.length > 0 && <ul class="stack">{shown.map(entry)}</ul>}
      {shown.length < count && <Button kind="quiet" onClick={onShowAll}>{t("group.allGames", { count })}</Button>}
      <Alert text={starting.failure} />
      <div class="line starting">
        <Button
          kind={group.members.length > 1 && !hasLobby && "primary"}
          icon="die"
          off={starting.isBusy}
          onClick={() => starting.run(start)}
        >
          {t(hasLobby ? "group.another" : "group.start")}
        </Button>
        <ToolLink href={`#/new/group/${group.id}`} icon="more" label={t("group.setUp")} />
      </div>
    </section>
  );
}

const Summary = ({ status, seats, seatCount, yourSeat }: Schemas["GroupGame"]) => (
  <div>
    <b class="name">
      {list(seats.map((seat) => seat.declined ? t("group.declined", { name: nameOf(seat) }) : nameOf(seat)))}
    </b>
    <span class="muted">
      {t(status === "lobby" ? "seatsTaken" : "group.inPlay", { taken: seats.length, all: seatCount })}
    </span>
    {yourSeat !== undefined && !seats[yourSeat]?.declined && <span class="pill">{t("group.seated")}</span>}
  </div>
);
