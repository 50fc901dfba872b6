import type { Schemas } from "../../api/types.ts";
import { useDefaults } from "../../state/server.ts";
import { duration, points } from "../../text/format.ts";
import { t, wordFor } from "../../text/language.ts";
import { Icon } from "../../ui/icons.tsx";

/** What a guest agrees to by joining. */
export function Terms({ of }: { of: Pick<Schemas["Invite"], "turnSeconds" | "pace" | "hints" | "rules"> }) {
  const { maxTurns: turns, marksBeforeTarget: marks, points: table } = of.rules;
  const { usual, hasFailed } = useDefaults();
  // With nothing to compare them with, any of the rules may be a changed one.
  const changed = !usual && !hasFailed ? [] : [
    turns !== usual?.rules.maxTurns && t("lobby.maxTurns", { turns }),
    marks !== usual?.rules.marksBeforeTarget && t("lobby.beforeTarget", { marks }),
    `${table}` !== `${usual?.rules.points}` && t("lobby.points", { table: table.map(points).join(", ") }),
  ];
  const texts = [wordFor("paces", of.pace), of.hints === false && t("lobby.noHints"), ...changed];
  return (
    <p class="terms">
      <span class="pill">
        <Icon name="clock" />
        {t("perMove", { time: duration(of.turnSeconds) })}
      </span>
      {texts.map((text) => text && <span class="pill">{text}</span>)}
    </p>
  );
}
