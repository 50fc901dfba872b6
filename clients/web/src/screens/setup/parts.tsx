// The bots and the pace of a set-up.

import { HolidayWarning } from "../../people/notes.tsx";
import { usual } from "../../state/server.ts";
import { t, wordFor, wordsOf } from "../../text/language.ts";
import { Tool } from "../../ui/buttons.tsx";
import { Select, Switch } from "../../ui/forms.tsx";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { countsOf, MOST_OTHERS, type Plan } from "./plan.ts";
import { TimePerMove } from "./time.tsx";

interface Planning {
  plan: Plan;
  change: (changes: Partial<Plan>) => void;
}

export function Bots({ plan, change }: Planning) {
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

export function Pacing({ plan, change }: Planning) {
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

export const Stepper = ({ icon, label, count, isFull, onCount }: StepperProps) => (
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
