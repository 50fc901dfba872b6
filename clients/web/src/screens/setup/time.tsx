import { duration } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Select } from "../../ui/forms.tsx";

const TURN_SECONDS = [60, 300, 3600, 28_800, 86_400, 172_800, 604_800, 1_209_600];

export function TimePerMove(
  { value, longest = Infinity, onPick }: { value: number; longest?: number; onPick: (seconds: number) => void },
) {
  const offered = [...new Set([...TURN_SECONDS.filter((seconds) => seconds <= longest), value])].sort((a, b) => a - b);
  const options = offered.map((seconds) => [seconds, duration(seconds)] as const);
  return (
    <Select
      label={t("setup.time")}
      options={options}
      value={value}
      onPick={(seconds) => onPick(Number(seconds))}
    />
  );
}
