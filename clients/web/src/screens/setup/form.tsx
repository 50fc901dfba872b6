import { useState } from "preact/hooks";
import type { GroupView, Schemas } from "../../api/types.ts";
import { useGo } from "../../app/router.ts";
import { toggled } from "../../game/choice.ts";
import { Companions, usualCompanions } from "../../one-phone/companions.tsx";
import { HolidayWarning } from "../../people/notes.tsx";
import { SoloBest } from "../../standings/parts.tsx";
import { setUpGame } from "../../state/games.ts";
import { isBlocked, opponentList, type Person, usePeople } from "../../state/people.ts";
import { useSoloBest } from "../../state/profiles.ts";
import { useDefaults } from "../../state/server.ts";
import { me } from "../../state/session.ts";
import { t, wordFor, wordsOf } from "../../text/language.ts";
import { Button, Tool } from "../../ui/buttons.tsx";
import { Form, Select, Switch } from "../../ui/forms.tsx";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Loading, Page } from "../../ui/page.tsx";
import { useTask } from "../../ui/task.ts";
import { MoreOpponents } from "../people/screen.tsx";
import { HouseRules } from "./house-rules.tsx";
import { Invitees } from "./invitees.tsx";
import { countsOf, EMPTY_PLAN, MOST_OTHERS, type Plan, settingsOf } from "./plan.ts";
import { TimePerMove } from "./time.tsx";

interface Props {
  first?: Partial<Plan>;
  /** Those who start out picked. They may not be in the list of opponents yet. */
  picked?: Person[];
  group?: GroupView;
  isForBots?: boolean;
}

interface Planning {
  plan: Plan;
  change: (changes: Partial<Plan>) => void;
}

export function SetupForm({ first, picked: firstPicked = [], group, isForBots }: Props) {
  const [task, go, { usual }] = [useTask(group && wordsOf("groups.problems")), useGo(), useDefaults()];
  const [picked] = useState(firstPicked);
  const [draft, setDraft] = useState<Plan>({ ...EMPTY_PLAN, guests: picked.map(({ id }) => id), ...first });
  usePeople(!isForBots);
  useSoloBest();

  const members = group?.members.filter(({ id }) => id !== me().id);
  const known = members?.filter(({ hasAccount }) => hasAccount) ?? opponentList()?.opponents ?? [];
  const guests = [...picked, ...known.filter(({ id }) => !picked.some((one) => one.id === id))].filter(({ id }) =>
    !isBlocked(id)
  );
  const membersHere = members?.filter(({ hasAccount }) => !hasAccount) ?? [];
  // Somebody who was picked may have been blocked since, or have left the group.
  const still = (ids: string[], people: Person[]) => ids.filter((id) => people.some((one) => one.id === id));
  const plan = { ...draft, guests: still(draft.guests, guests), membersHere: still(draft.membersHere, membersHere) };
  const change = (changes: Partial<Plan>) => setDraft({ ...plan, ...changes });
  const { friends, elsewhere, others } = countsOf(plan);
  const [isShared, isFull] = [plan.companions.length > 0, others >= MOST_OTHERS];

  async function create() {
    if (isShared) usualCompanions.set("last", plan.companions);
    go(await setUpGame(settingsOf(plan, group?.id)), { replace: true });
  }

  const settings = usual && [
    <section class="card stack">
      <h2>{t("setup.who")}</h2>
      {!isForBots && (
        <>
          <Invitees
            legend={t(group ? "setup.inviteMembers" : "people.opponents")}
            people={guests}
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
            onPick={(id) => change({ membersHere: toggled(plan.membersHere, id) })}
          />
          <Stepper
            icon="people"
            label={t(group ? "setup.anyMember" : isShared || guests.length > 0 ? "setup.byLink" : "setup.friends")}
            count={friends}
            isFull={isFull}
            onCount={(friends) => change({ friends })}
          />
        </>
      )}
      <Bots plan={plan} change={change} />
      {others === 0 && <SoloBest />}
    </section>,
    <Pacing plan={plan} change={change} usual={usual} />,
    <HouseRules typed={plan.rules} usual={usual.rules} isAlone={others === 0} onType={(rules) => change({ rules })} />,
  ];

  const title = isForBots ? "setup.againstBots" : isShared ? "playHere" : group ? "setup.forGroup" : "screens.setup";
  return (
    <Page title={t(title)} back={group && `#/group/${group.id}`}>
      {!usual ? <Loading /> : (
        <Form onSubmit={() => task.run(create)}>
          {isShared && (
            <Companions
              names={plan.companions}
              isFull={isFull}
              onChange={(companions) => change({ companions })}
            />
          )}
          {/* Names are all that a game on one phone needs, so the rest is folded away. */}
          {!isShared ? settings : (
            <details class="more-settings" open={Boolean(first?.rules)}>
              <summary>
                <h2>{t("onePhone.more")}</h2>
              </summary>
              <div class="stack">{settings}</div>
            </details>
          )}
          <div class="controls stack">
            <Alert text={task.failure} />
            <Button kind="primary" off={task.isBusy}>{t(elsewhere > 0 ? "setup.create" : "setup.start")}</Button>
          </div>
        </Form>
      )}
    </Page>
  );
}

function Bots({ plan, change }: Planning) {
  const levels = Object.entries(wordsOf("bots"));
  const countOf = (level: string) => plan.bots.filter((bot) => bot === level).length;
  const recount = (changed: string, count: number) =>
    change({ bots: levels.flatMap(([level]) => Array(level === changed ? count : countOf(level)).fill(level)) });
  const isFull = countsOf(plan).others >= MOST_OTHERS;
  return levels.map(([level, label]) => (
    <Stepper
      icon="bot"
      label={label}
      count={countOf(level)}
      isFull={isFull}
      onCount={(count) => recount(level, count)}
    />
  ));
}

function Pacing({ plan, change, usual }: Planning & { usual: Schemas["Defaults"] }) {
  const { pace = usual.pace, hints = usual.hints, turnSeconds = usual.turnSeconds } = plan;
  const { elsewhere, here } = countsOf(plan);
  return (
    <div class="card stack">
      {elsewhere > 0 && <TimePerMove value={turnSeconds} onPick={(turnSeconds) => change({ turnSeconds })} />}
      {elsewhere > 0 && <HolidayWarning of={{ turnSeconds }} />}
      {elsewhere > 0 && here === 0 && [
        <Select
          label={t("setup.pace")}
          options={Object.entries(wordsOf("paces"))}
          value={pace}
          onPick={(pace) => change({ pace })}
        />,
        <p class="muted">{wordFor("setup.paces", pace)}</p>,
      ]}
      <Switch checked={hints} onPick={(hints) => change({ hints })}>{t("setup.hints")}</Switch>
    </div>
  );
}

interface StepperProps {
  icon: IconName;
  label: string;
  count: number;
  isFull: boolean;
  onCount: (count: number) => void;
}

const Stepper = ({ icon, label, count, isFull, onCount }: StepperProps) => (
  <div class="line stepper">
    <span class="avatar">
      <Icon name={icon} />
    </span>
    <span class="name">{label}</span>
    <Tool icon="minus" label={t("setup.fewer", { kind: label })} off={count === 0} onClick={() => onCount(count - 1)} />
    <output aria-label={label}>{count}</output>
    <Tool icon="plus" label={t("setup.more", { kind: label })} off={isFull} onClick={() => onCount(count + 1)} />
  </div>
);
