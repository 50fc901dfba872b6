// Naming the people who play on this phone.

import { useRef } from "preact/hooks";
import { ownName } from "../on-phone/answering.ts";
import { Kept } from "../state/kept.ts";
import { isolated } from "../text/format.ts";
import { t } from "../text/language.ts";
import { Button, Tool } from "../ui/buttons.tsx";
import { Field } from "../ui/forms.tsx";
import { PartySymbol } from "./symbols.tsx";

/** The names of the "last" such game. */
export const usualCompanions = new Kept<string[]>("companions");

const takeFocus = (input: HTMLInputElement | null) => input?.focus();

interface Props {
  names: string[];
  isFull: boolean;
  onChange: (names: string[]) => void;
}

export function Companions({ names, isFull, onChange }: Props) {
  const added = useRef(-1);

  function add() {
    added.current = names.length;
    onChange([...names, ""]);
  }

  function row(name: string, at: number) {
    const person = t("onePhone.person", { number: at + 2 });
    const [type, remove] = [(typed: string) => onChange(names.with(at, typed)), () => onChange(names.toSpliced(at, 1))];
    const ref = at === added.current ? takeFocus : undefined;
    return (
      <div class="line companion">
        <PartySymbol place={at + 1} />
        <Field label={person} value={name} required autocomplete="off" dir="auto" ref={ref} onType={type} />
        {names.length > 1 && <Tool icon="cross" label={t("onePhone.remove", { person })} onClick={remove} />}
      </div>
    );
  }

  return (
    <section class="card stack">
      <h2>{t("onePhone.who")}</h2>
      <div class="line companion">
        <PartySymbol place={0} />
        <b class="name">{isolated(ownName())}</b>
        <span class="pill">{t("you")}</span>
      </div>
      <div class="stack">{names.map(row)}</div>
      <Button icon="plus" off={isFull} onClick={add}>{t("onePhone.add")}</Button>
    </section>
  );
}
