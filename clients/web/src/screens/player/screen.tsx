// A profile, at #/players/{id}. After that may come where the player was met: a game's id, "group.{id}" or "leaderboard".

import { useRef, useState } from "preact/hooks";
import { useFollowed, useHeldView } from "../../api/hooks.ts";
import type { Address } from "../../app/router.ts";
import { LobbyWatch, matchesWith, whySeatIsLost } from "../../people/lobbies.tsx";
import { findPerson, isBlocked, opponentList, type Person, setBlocked, usePeople } from "../../state/people.ts";
import { profiles, readProfile, whileCounting } from "../../state/profiles.ts";
import { me } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { bringIntoView } from "../../ui/focus.ts";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { isFinal, useTask } from "../../ui/task.ts";
import { hasPlayed, Standing } from "./record.tsx";
import { Report } from "./report.tsx";

export function Player({ argument: id, detail: origin }: Address) {
  const [isOwn, list] = [id === me().id, listAt(origin)];
  const gameId = list ? "" : origin;
  const { view } = useHeldView(gameId);
  const { value, error } = useFollowed((get) => readProfile(get, id), { pause: whileCounting });
  usePeople(!isOwn);
  // A block takes them off the lists, and this screen must still know them.
  const known = useRef<Person>(undefined);
  const person = known.current = findPerson(id, view) ?? known.current;

  const kept = profiles.get(isOwn ? "own" : "other");
  // A kept record with no games would say so just after the first has ended.
  const isWorthShowing = kept?.id === id && (error ? !isFinal(error) : hasPlayed(kept.stats));
  const profile = value ?? (isWorthShowing ? kept : undefined);
  const standing = profile
    ? <Standing profile={profile} />
    : <Loading error={error} wording={{ not_found: t("player.gone") }} />;
  const isSeatKept = view && !whySeatIsLost(gameId);
  const back = isSeatKept ? `#/games/${gameId}` : list ?? (gameId ? "#/" : isOwn ? "#/you" : "#/people");
  if (isOwn) {
    return (
      <Page title={t("standings.own")} back={back}>
        <section class="felt hero">
          <h2 class="verdict">{isolated(me().name)}</h2>
        </section>
        {standing}
        <a class="button" href="#/leaderboard">{t("standings.leaderboard")}</a>
      </Page>
    );
  }
  const record = profile?.versus ?? opponentList()?.opponents.find((one) => one.id === id);
  const mayInvite = !isBlocked(id) && !isFinal(error) && (record || view?.turn || view?.result || (gameId && !view));
  return (
    <Page title={t("player.title")} back={back}>
      {person && (
        <section class="felt hero">
          <h2 class="verdict">{isolated(person.name)}</h2>
          {record && (
            <p>
              {t("player.versus")}
              <br />
              {t("people.record", record)}
            </p>
          )}
          {isBlocked(id) && <p role="status">{t("player.isBlocked")}</p>}
          {mayInvite && <a class="button primary" href={`#/new/${id}/${gameId}`}>{t("people.inviteAgain")}</a>}
        </section>
      )}
      {standing}
      {person && <Blocking person={person} />}
      {person && <Report playerId={id} gameId={isSeatKept ? gameId : undefined} />}
    </Page>
  );
}

function Blocking({ person }: { person: Person }) {
  const task = useTask({ not_found: t("player.gone") });
  const [together] = useState(() => matchesWith(person.id));
  const [isOn, waiting] = [isBlocked(person.id), matchesWith(person.id)];

  async function block() {
    const question = t("player.blockQuestion", { name: isolated(person.name) });
    const detail = [waiting.length > 0 && t("player.blockLeavesMatch"), t("player.blockDetail")].filter(Boolean).join(
      " ",
    );
    if (isOn || await confirm({ question, detail, yes: t("player.block") })) task.run(() => setBlocked(person, !isOn));
  }

  return (
    <>
      <Alert text={task.failure} />
      {isOn && <LobbyWatch ids={waiting} />}
      {together.some(whySeatIsLost) && <p class="notice" role="alert" ref={bringIntoView}>{t("match.out.block")}</p>}
      <Button off={task.isBusy} onClick={block}>{t(isOn ? "people.unblock" : "player.block")}</Button>
    </>
  );
}

/** The address of the list of players that a profile was opened from. */
function listAt(origin: string): string | undefined {
  const [kind, id] = origin.split(".");
  if (kind === "group") return `#/group-settings/${id}`;
  return kind === "leaderboard" ? "#/leaderboard" : undefined;
}
