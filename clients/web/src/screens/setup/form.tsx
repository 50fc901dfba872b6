import { useRef, useState } from "preact/hooks";
import { isRefusal, playerId } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import { useGo } from "../../app/router.ts";
import { toggled } from "../../game/choice.ts";
import { setUpOnPhone, usesPhone } from "../../on-phone/choosing.ts";
import { PhoneChoice, StalledSetUp } from "../../on-phone/offers.tsx";
import { Companions, usualCompanions } from "../../one-phone/companions.tsx";
import { SoloBest } from "../../standings/parts.tsx";
import { setUpGame } from "../../state/games.ts";
import { isBlocked, opponentList, type Person, usePeople } from "../../state/people.ts";
import { useSoloBest } from "../../state/profiles.ts";
import { usual } from "../../state/server.ts";
import { me } from "../../state/session.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { confirm } from "../../ui/confirm.tsx";
import { Form } from "../../ui/forms.tsx";
import { useOwn } from "../../ui/hooks.ts";
import { Alert } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";
import { MoreOpponents } from "../people/screen.tsx";
import { becomePlayer } from "../welcome/starting.ts";
import { HouseRules, isChanged } from "./house-rules.tsx";
import { Invitees } from "./invitees.tsx";
import {
  countsOf,
  EMPTY_PLAN,
  lastPlan,
  MOST_OTHERS,
  phoneSettingsOf,
  type Plan,
  rememberPlan,
  settingsOf,
} from "./plan.ts";
import { Bots, Pacing, Stepper } from "./parts.tsx";

interface Props {
  first?: Partial<Plan>;
  /** Those who start out picked. They may not be in the list of opponents yet. */
  picked?: Person[];
  group?: GroupView;
  isForBots?: boolean;
}

export function SetupForm({ first, picked: firstPicked = [], group, isForBots }: Props) {
  const [task, go] = [useTask(group && wordsOf("groups.problems")), useGo()];
  const left = useOwn((signal) => signal);
  const [picked] = useState(firstPicked);
  const sort = group ? "group" : isForBots ? "bots" : "people";
  const [draft, setDraft] = useState<Plan>(() => ({
    ...EMPTY_PLAN,
    guests: picked.map(({ id }) => id),
    ...isForBots ? { ...first, ...lastPlan(sort) } : { ...lastPlan(sort), ...first },
  }));
  const lastTry = useRef<Schemas["NewGame"]>(undefined);
  usePeople(!isForBots && Boolean(playerId.value));
  useSoloBest();

  const members = group?.members.filter(({ id }) => id !== me().id);
  const known = members?.filter(({ hasAccount }) => hasAccount) ?? opponentList()?.opponents ?? [];
  const guests = [...picked, ...known.filter(({ id }) => !picked.some((one) => one.id === id))].filter(({ id }) =>
    !isBlocked(id)
  );
  const membersHere =
    members?.filter(({ id }) => !isBlocked(id)).toSorted((one, other) => +one.hasAccount - +other.hasAccount) ?? [];
  // Somebody who was picked may have been blocked since, or have left the group.
  const still = (ids: string[], people: Person[]) => ids.filter((id) => people.some((one) => one.id === id));
  const plan = { ...draft, guests: still(draft.guests, guests), membersHere: still(draft.membersHere, membersHere) };
  const change = (changes: Partial<Plan>) => setDraft({ ...plan, ...changes });
  const { friends, elsewhere, others } = countsOf(plan);
  const [isShared, isFull] = [plan.companions.length > 0, others >= MOST_OTHERS];

  const forPhone = elsewhere > 0 ? undefined : phoneSettingsOf(plan, group);

  async function create() {
    if (isShared) usualCompanions.set("last", plan.companions);
    rememberPlan(sort, plan);
    if (forPhone && usesPhone(Boolean(group))) return go(await setUpOnPhone(forPhone), { replace: true });
    if (!playerId.value) await becomePlayer();
    if (left.aborted) return;
    const insteadOf = lastTry.current;
    try {
      go(await setUpGame(lastTry.current = settingsOf(plan, group?.id), insteadOf), { replace: true });
    } catch (error) {
      const gameId = isRefusal(error, "idempotency_key_reused") && error.problem?.gameId;
      if (!gameId) throw error;
      if (await confirm(wordsOf("setup.firstArrived"), "primary")) go(`#/games/${gameId}`, { replace: true });
    }
  }

  // The server seats a member who has an account here only if nobody plays elsewhere.
  const isAllHere = known.some(({ id }) => plan.membersHere.includes(id));

  function pickHere(id: string) {
    const isOwnPhoneLeft = known.some((one) => one.id === id) && !plan.membersHere.includes(id);
    change({ membersHere: toggled(plan.membersHere, id), ...isOwnPhoneLeft && { guests: [], friends: 0 } });
  }

  const settings = [
    <section class="card stack">
      <h2>{t("setup.who")}</h2>
      {!isForBots && (
        <>
          <Invitees
            legend={t(group ? "setup.inviteMembers" : "people.opponents")}
            people={isAllHere ? [] : guests}
            picked={plan.guests}
            isFull={isFull}
            onPick={(id) => change({ guests: toggled(plan.guests, id) })}
          >
            {!group && <MoreOpponents />}
          </Invitees>
          <Invitees
            legend={t("setup.membersHere")}
            people={membersHere}
            picked={plan.membersHere}
            isFull={isFull}
            onPick={pickHere}
          />
          {isAllHere ? <p class="muted">{t("setup.allHere")}</p> : (
            <Stepper
              icon="people"
              label={t(group ? "setup.anyMember" : isShared || guests.length > 0 ? "setup.byLink" : "setup.friends")}
              count={friends}
              isFull={isFull}
              onCount={(friends) => change({ friends })}
            />
          )}
        </>
      )}
      <Bots plan={plan} change={change} />
      {others === 0 && <SoloBest />}
    </section>,
    <Pacing plan={plan} change={change} />,
    <HouseRules
      typed={plan.rules}
      usual={group?.rules ?? usual.rules}
      isAlone={others === 0}
      onType={(rules) => change({ rules })}
    />,
  ];

  const [hasRules] = useState(isChanged(draft.rules));
  const title = isForBots ? "setup.againstBots" : isShared ? "playHere" : group ? "setup.forGroup" : "screens.setup";
  return (
    <Page title={t(title)} back={group && `#/group/${group.id}`}>
      <Form onSubmit={() => task.run(create)}>
        {forPhone && <PhoneChoice isOfGroup={Boolean(group)} />}
        {isShared && (
          <Companions
            names={plan.companions}
            isFull={isFull}
            onChange={(companions) => change({ companions })}
          />
        )}
        {/* Names are all that a game on one phone needs, so the rest is folded away. */}
        {!isShared ? settings : (
          <details class="more-settings" open={hasRules}>
            <summary>
              <h2>{t("onePhone.more")}</h2>
            </summary>
            <div class="stack">{settings}</div>
          </details>
        )}
        <div class="controls stack">
          <StalledSetUp task={task} game={forPhone} />
          <Alert text={task.failure} />
          <Button kind="primary" off={task.isBusy}>{t(elsewhere > 0 ? "setup.create" : "setup.start")}</Button>
        </div>
      </Form>
    </Page>
  );
}
