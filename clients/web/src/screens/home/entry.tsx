// One game in a list.

import { clsx } from "clsx";
import { isOnPhone } from "sixto";
import { moves } from "../../api/sixto.ts";
import type { ListedGame } from "../../api/types.ts";
import { groupName, GroupTool } from "../../groups/links.tsx";
import { holidaysOf } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Countdown } from "../../ui/countdown.tsx";
import { Icon } from "../../ui/icons.tsx";
import { facts, othersIn, title, verdict } from "./summary.ts";

export const isAway = ({ status, seats, yourSeat }: ListedGame) =>
  status === "playing" && seats[yourSeat]?.status === "away";

function Entry({ game }: { game: ListedGame }) {
  const [others, standing] = [othersIn(game), verdict(game)];
  const look = clsx("card line entry", (game.yourTurn || isAway(game)) && "due");
  return (
    <li class={clsx(game.groupId && "of-group")}>
      <a id={`game-${game.id}`} href={`#/games/${game.id}`} class={look}>
        <Avatar of={others[0] ?? game.invited?.[0]} />
        <div>
          <b class="name">{title(game)}</b>
          <span class="muted">{game.groupId && `${groupName(game)} · `}{facts(game)}</span>
          <span class="badges">
            {isOnPhone(game.id) && <span class="pill">{t("onPhone.label")}</span>}
            <MoveBadges gameId={game.id} />
            {standing && (
              <span class={clsx("pill", standing.kind)}>
                {standing.kind === "good" && <Icon name="cup" />}
                {standing.text}
              </span>
            )}
            <Countdown to={game.deadline ?? game.expiresAt} />
          </span>
          {!game.endedAt && holidaysOf(others).map((text) => <span class="muted holiday">{text}</span>)}
        </div>
      </a>
      <GroupTool of={game} />
    </li>
  );
}

export function MoveBadges({ gameId }: { gameId?: string }) {
  const has = (kind: "pending" | "refused") => moves.value[kind].some((move) => move.gameId === gameId);
  return (
    <>
      {has("refused") && <span class="pill bad">{t("home.refused")}</span>}
      {has("pending") && <span class="pill warning">{t("home.pending")}</span>}
    </>
  );
}

export const GameList = ({ heading, games }: { heading: string; games: ListedGame[] }) =>
  games.length > 0 && (
    <section class="game-list">
      <h2>{heading}</h2>
      <ul>{games.map((game) => <Entry key={game.id} game={game} />)}</ul>
    </section>
  );
