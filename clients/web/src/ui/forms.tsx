import type { ComponentChildren, ComponentProps } from "preact";
import { t } from "../text/language.ts";
import { useRedraw } from "./hooks.ts";

export const Form = ({ onSubmit, children }: { onSubmit: () => unknown; children: ComponentChildren }) => (
  <form class="stack" onSubmit={(event) => (event.preventDefault(), onSubmit())}>{children}</form>
);

type FieldProps = ComponentProps<"input"> & { label: string; onType?: (value: string) => void };

export const Field = ({ label, onType, ...props }: FieldProps) => (
  <label class="field">
    <span>{label}</span>
    <input {...props} onInput={({ currentTarget }) => onType?.(currentTarget.value)} />
  </label>
);

export const NameField = (props: { value: string; onType: (name: string) => void; readOnly?: boolean }) => (
  <Field label={t("yourName")} required autocomplete="nickname" enterkeyhint="go" dir="auto" {...props} />
);

/** A pick that leaves the state as it was must not stay on the screen, so each of these is drawn again after one. */
function usePick<Value>(onPick: (value: Value) => unknown) {
  const redraw = useRedraw();
  return (value: Value) => (onPick(value), redraw());
}

interface SwitchProps {
  checked: boolean;
  disabled?: boolean;
  kind?: string;
  onPick: (checked: boolean) => unknown;
  children: ComponentChildren;
}

export function Switch({ checked, disabled, kind = "", onPick, children }: SwitchProps) {
  const pick = usePick(onPick);
  return (
    <label class={`line switch ${kind}`}>
      {typeof children === "string" ? <span class="name wrapping">{children}</span> : children}
      <input type="checkbox" checked={checked} disabled={disabled} onChange={() => pick(!checked)} />
    </label>
  );
}

interface ChoiceProps {
  label: string;
  /** Each with its value and its text. */
  options: (readonly [string | number, string])[];
  value: string | number;
  onPick: (value: string) => unknown;
}

export function Choices({ label, options, value, onPick }: ChoiceProps) {
  const pick = usePick(onPick);
  return (
    <fieldset>
      <legend>{label}</legend>
      <div class="choices">
        {options.map(([one, text]) => (
          <label>
            <input type="radio" name={label} checked={one === value} onChange={() => pick(`${one}`)} />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select({ label, options, value, onPick }: ChoiceProps) {
  const pick = usePick(onPick);
  return (
    <label class="field">
      <span>{label}</span>
      <select value={`${value}`} onChange={({ currentTarget }) => pick(currentTarget.value)}>
        {options.map(([one, text]) => <option value={`${one}`}>{text}</option>)}
      </select>
    </label>
  );
}

export const numbered = (...numbers: number[]) => numbers.map((number) => [number, `${number}`] as const);
