// The people whom the player has played, and those they have blocked.

import { useState } from "preact/hooks";
import type { Schemas } from "../../api/types.ts";
import { hasNamesake, lastPlayed } from "../../people/namesakes.ts";
import {
  blocks,
  fetchMoreOpponents,
  isBlocked,
  opponentList,
  type Person,
  setBlocked,
  usePeople,
} from "../../state/people.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/buttons.tsx";
import { Icon } from "../../ui/icons.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";

export function People() {
  const isSettled = usePeople();
  const [list, blocked] = [opponentList(), blocks()];
  if (!list || !blocked || (list.opponents.length === 0 && !isSettled)) {
    return (
      <Page title={t("screens.people")}>
        <Loading />
      </Page>
    );
  }
  const opponents = list.opponents.filter(({ id }) => !isBlocked(id));
  return (
    <Page title={t("screens.people")}>
      <section class="card stack">
        <h2>{t("people.opponents")}</h2>
        {opponents.length > 0
          ? <ul class="stack">{opponents.map(opponentRow)}</ul>
          : <p class="muted">{t("people.noOpponents")}</p>}
        <MoreOpponents />
      </section>
      <Blocks blocked={blocked} />
    </Page>
  );
}

export function MoreOpponents() {
  const task = useTask();
  return opponentList()?.nextCursor && (
    <>
      <Alert text={task.failure} />
      <Button kind="quiet" off={task.isBusy} onClick={() => task.run(fetchMoreOpponents)}>{t("people.more")}</Button>
    </>
  );
}

const opponentRow = (opponent: Schemas["Opponent"], _: number, opponents: Person[]) => (
  <li key={opponent.id}>
    <a class="line person" href={`#/players/${opponent.id}`}>
      <Avatar of={opponent} />
      <div>
        <p class="name">{isolated(opponent.name)}</p>
        {hasNamesake(opponent, opponents) && <p class="muted">{lastPlayed(opponent)}</p>}
        <p class="muted">{t("people.record", opponent)}</p>
      </div>
      <Icon name="arrow" />
    </a>
  </li>
);

function Blocks({ blocked }: { blocked: Person[] }) {
  const task = useTask();
  // Whoever is unblocked keeps their row until the player leaves: they may be no opponent yet.
  const [listed] = useState(() => new Map<string, Person>());
  for (const person of blocked) listed.set(person.id, person);
  const row = (person: Person) => (
    <li key={person.id} class="line person">
      <Avatar of={person} />
      <span class="name">{isolated(person.name)}</span>
      {isBlocked(person.id)
        ? (
          <Button off={task.isBusy} onClick={() => task.run(() => setBlocked(person, false))}>
            {t("people.unblock")}
          </Button>
        )
        : <span class="pill good" role="status">{t("people.unblocked")}</span>}
    </li>
  );
  return (
    <section class="card stack">
      <h2>{t("people.blocks")}</h2>
      <Alert text={task.failure} />
      {listed.size > 0
        ? <ul class="stack">{[...listed.values()].map(row)}</ul>
        : <p class="muted">{t("people.noBlocks")}</p>}
    </section>
  );
}
