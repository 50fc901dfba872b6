// Dealing a round.

import { useState } from "preact/hooks";
import { isRefusal, sixto } from "../../api/sixto.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import type { Address } from "../../app/router.ts";
import { WithoutGroup } from "../../groups/frame.tsx";
import { isOwner, useGroup, useGroupTask } from "../../groups/kept.ts";
import { Kept } from "../../state/kept.ts";
import { usual } from "../../state/server.ts";
import { isolated } from "../../text/format.ts";
import { t, wordsOf } from "../../text/language.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Button } from "../../ui/buttons.tsx";
import { bringIntoView } from "../../ui/focus.ts";
import { Choices, Form, numbered, Switch } from "../../ui/forms.tsx";
import { Alert } from "../../ui/notices.tsx";
import { Page } from "../../ui/page.tsx";
import { Failure, isFinal } from "../../ui/task.ts";
import { ChangedRules } from "../lobby/terms.tsx";
import { TimePerMove } from "../setup/time.tsx";
import { Tables } from "./tables.tsx";

const LONGEST_TURN_SECONDS = 604_800;

/** Everybody plays but those who were `offered` and are not `ticked`. */
interface Plan {
  ticked?: string[];
  offered?: string[];
  tableSize: number;
  turnSeconds?: number;
  isUnanswered?: boolean;
  lastTry?: Schemas["NewRound"];
}

const plans = new Kept<Plan>("round");

export function GroupRound({ argument: id }: Address) {
  const { group, error } = useGroup(id);
  const [round, setRound] = useState<Schemas["Round"]>();
  if (!group) return <WithoutGroup error={error} />;
  return (
    <Page title={t("groups.screens.round")} back={`#/group/${id}`}>
      {round ? <Tables round={round} group={group} /> : <Planning group={group} onDealt={setRound} />}
    </Page>
  );
}

function Planning({ group, onDealt }: { group: GroupView; onDealt: (round: Schemas["Round"]) => void }) {
  const task = useGroupTask(wordsOf("round.problems"));
  const people = group.members.filter(({ hasAccount }) => hasAccount);
  if (!isOwner(group)) return <Alert text={t("groups.problems.owner_only")} />;
  if (people.length < 2) return <p class="card">{t("round.alone")}</p>;

  const plan = () => plans.get(group.id) ?? { tableSize: 4 };
  const amend = (changes: Partial<Plan>) => plans.set(group.id, { ...plan(), ...changes });
  const everybody = people.map(({ id }) => id);
  const { ticked = everybody, offered = everybody, tableSize, turnSeconds = usual.turnSeconds, isUnanswered } = plan();
  const players = everybody.filter((id) => ticked.includes(id) || !isUnanswered && !offered.includes(id));
  const choose = (ticked: string[]) => amend({ ticked, offered: everybody });
  const isEverybody = players.length === people.length;

  async function deal() {
    if (players.length < 2) throw new Failure(t("round.tooFew"));
    // A second try must be the same request, whoever has joined or left since.
    const body = { members: isUnanswered ? ticked : players, tableSize, turnSeconds };
    const input = { groupId: group.id, body, insteadOf: { groupId: group.id, body: plan().lastTry } };
    if (!isUnanswered) choose(players);
    amend({ turnSeconds, isUnanswered: true, lastTry: body });
    const round = await sixto.call("POST /v1/groups/{groupId}/rounds", input).catch((error) => {
      if (isFinal(error)) amend({ isUnanswered: isUnanswered && !isRefusal(error, "idempotency_key_reused") });
      throw error;
    });
    amend({ isUnanswered: false });
    if (round.games.length === 0) throw new Failure(`${t("round.nobodyDealt")} ${t("round.why")}`);
    onDealt(round);
  }

  function tick(member: Schemas["GroupMember"]) {
    const flip = () => choose(everybody.filter((id) => players.includes(id) !== (id === member.id)));
    return (
      <Switch key={member.id} kind="person" checked={players.includes(member.id)} onPick={flip}>
        <Avatar of={member} />
        <span class="name">{isolated(member.name)}</span>
      </Switch>
    );
  }

  return (
    <Form onSubmit={() => task.run(deal)}>
      <div class="card stack">
        <fieldset>
          <legend>{t("round.who", { count: players.length, all: people.length })}</legend>
          {people.map(tick)}
        </fieldset>
        <Button kind="quiet" onClick={() => choose(isEverybody ? [] : everybody)}>
          {t(isEverybody ? "round.nobody" : "round.everybody")}
        </Button>
        {people.length < group.members.length && <p class="muted">{t("round.onPaper")}</p>}
      </div>
      <div class="card stack">
        <Choices
          label={t("round.size")}
          options={numbered(2, 3, 4, 5, 6)}
          value={tableSize}
          onPick={(size) => amend({ tableSize: +size })}
        />
        <TimePerMove
          value={turnSeconds}
          longest={LONGEST_TURN_SECONDS}
          onPick={(turnSeconds) => amend({ turnSeconds })}
        />
        <p class="muted">{t("round.how")}</p>
        {group.rules && (
          <p class="terms">
            <ChangedRules of={group.rules} />
          </p>
        )}
      </div>
      {isUnanswered && !task.isBusy && <p class="notice" ref={bringIntoView}>{t("round.unanswered")}</p>}
      <div class="controls stack">
        <Alert text={task.failure} />
        <Button kind="primary" off={task.isBusy}>{t("round.deal")}</Button>
      </div>
    </Form>
  );
}
