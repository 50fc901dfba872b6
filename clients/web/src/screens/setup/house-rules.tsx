import { useState } from "preact/hooks";
import type { Rules, Schemas } from "../../api/types.ts";
import { t } from "../../text/language.ts";
import { Button } from "../../ui/buttons.tsx";
import { Field } from "../../ui/forms.tsx";

/** Text, because "-" and "05" are on the way to a number. What is missing or empty stays as the server has it. */
export interface TypedRules {
  marksBeforeTarget?: string;
  maxTurns?: string;
  points?: string[];
}

export const typedOf = ({ marksBeforeTarget, maxTurns, points }: Rules): TypedRules => ({
  marksBeforeTarget: `${marksBeforeTarget}`,
  maxTurns: `${maxTurns}`,
  points: points.map(String),
});

export const rulesOf = ({ marksBeforeTarget, maxTurns, points }: TypedRules): Schemas["ChosenRules"] => ({
  ...(marksBeforeTarget && { marksBeforeTarget: Number(marksBeforeTarget) }),
  ...(maxTurns && { maxTurns: Number(maxTurns) }),
  ...(points && { points: points.map(Number) }),
});

export const isChanged = (typed: TypedRules) => Object.keys(rulesOf(typed)).length > 0;

/** A browser cannot point at a wrong field that is folded away. */
const unfold = ({ currentTarget }: { currentTarget: Element }) =>
  document.querySelectorAll("details").forEach((fold) => fold.open ||= fold.contains(currentTarget));

interface Props {
  typed: TypedRules;
  usual: Rules;
  isAlone: boolean;
  onType: (typed: TypedRules) => void;
}

/** Rules that are filled in beforehand must not go unseen. */
export function HouseRules(props: Props) {
  const [isOpen] = useState(isChanged(props.typed));
  return (
    <details class="card" open={isOpen}>
      <summary>
        <h2>{t("setup.houseRules")}</h2>
      </summary>
      <RuleFields {...props} />
    </details>
  );
}

export function RuleFields({ typed, usual, isAlone, onType }: Props) {
  const points = typed.points ?? usual.points.map(String);
  const asNumber = (min: number, max: number) => ({ type: "number", min, max, onInvalid: unfold }) as const;
  const setting = (name: "marksBeforeTarget" | "maxTurns", label: string) => ({
    label,
    value: typed[name] ?? "",
    placeholder: isAlone && name === "maxTurns" ? "" : `${usual[name]}`,
    onType: (text: string) => onType({ ...typed, [name]: text }),
  });
  const pointField = (value: string, marks: number) => {
    const type = (text: string) => onType({ ...typed, points: points.with(marks, text) });
    return <Field label={`${marks} ×`} {...asNumber(-999, 999)} required value={value} onType={type} />;
  };
  return (
    <div class="stack">
      <Field {...setting("marksBeforeTarget", t("setup.marksBeforeTarget"))} {...asNumber(0, 9)} />
      <Field {...setting("maxTurns", t("setup.maxTurns"))} {...asNumber(1, 100)} />
      <fieldset>
        <legend>{t("setup.points")}</legend>
        <div class="point-fields">{points.map(pointField)}</div>
      </fieldset>
      <Button kind="quiet" off={!isChanged(typed)} onClick={() => onType({})}>{t("setup.usualRules")}</Button>
    </div>
  );
}
