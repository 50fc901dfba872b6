// The totals and the day of a game on paper, as they are typed.

import { useId } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import { dateAt, today } from "../../daily/dates.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Tool } from "../../ui/buttons.tsx";
import { Field } from "../../ui/forms.tsx";
import { Failure } from "../../ui/task.ts";
import { isNegative, totalOf, withOtherSign } from "./totals.ts";

type Member = { id: string; name: string };

/** By the members' ids. */
export type Typed = Record<string, string>;

export const totalsOf = (members: Member[], typed: Typed) =>
  members.map(({ id, name }) => {
    const total = totalOf(typed[id] ?? "");
    if (total === undefined) throw new Failure(t("paper.notANumber", { name: isolated(name) }));
    return { memberId: id, total };
  });

export function TotalFields(
  { members, typed, onType }: { members: Member[]; typed: Typed; onType: (typed: Typed) => void },
) {
  const form = useId();

  function row(member: Member) {
    const [name, value, id] = [isolated(member.name), typed[member.id] ?? "", `${form}-${member.id}`];
    const type = (text: string) => onType({ ...typed, [member.id]: text });
    const flip = () => (type(withOtherSign(value)), document.getElementById(id)?.focus());
    const field = { id, value, "aria-label": t("paper.totalOf", { name }) };
    return (
      <li key={member.id} class="line field paper-total">
        <label class="name" for={id}>{name}</label>
        <Tool icon="minus" label={t("paper.minusFor", { name })} pressed={isNegative(value)} onClick={flip} />
        <input
          {...field}
          inputMode="numeric"
          autocomplete="off"
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </li>
    );
  }
  return <ul class="stack">{members.map(row)}</ul>;
}

/** `onPick` gets noon of the day, or the present if that is earlier. With no `time` it shows today. */
export function DayField({ time, onPick }: { time?: string; onPick: (time: string) => void }) {
  function pick(date: string) {
    const noon = new Date(`${date}T12:00`).getTime();
    // While a year is being typed, it passes through 0002, 0020 and 0202.
    if (noon > 0 && date <= today.value) onPick(new Date(Math.min(noon, sixto.now() - 60_000)).toISOString());
  }
  const value = time ? dateAt(Date.parse(time)) : today.value;
  return (
    <Field
      label={t("paper.day")}
      type="date"
      required
      min="2000-01-01"
      max={today.value}
      defaultValue={value}
      onType={pick}
    />
  );
}
