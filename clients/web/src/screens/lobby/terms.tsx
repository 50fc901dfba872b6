import type { Rules, Schemas } from "../../api/types.ts";
import { usual } from "../../state/server.ts";
import { duration, points } from "../../text/format.ts";
import { t, wordFor } from "../../text/language.ts";
import { Icon } from "../../ui/icons.tsx";

/** What a guest agrees to by joining. */
export const Terms = ({ of }: { of: Pick<Schemas["Invite"], "turnSeconds" | "pace" | "hints" | "rules"> }) => (
  <p class="terms">
    <span class="pill">
      <Icon name="clock" />
      {t("perMove", { time: duration(of.turnSeconds) })}
    </span>
    {pills([wordFor("paces", of.pace), of.hints === false && t("lobby.noHints")])}
    <ChangedRules of={of.rules} />
  </p>
);

/** Those that are not the default ones. */
export function ChangedRules({ of: { maxTurns: turns, marksBeforeTarget: marks, points: table } }: { of: Rules }) {
  return pills([
    turns !== usual.rules.maxTurns && t("lobby.maxTurns", { turns }),
    marks !== usual.rules.marksBeforeTarget && t("lobby.beforeTarget", { marks }),
    `${table}` !== `${usual.rules.points}` && t("lobby.points", { table: table.map(points).join(", ") }),
  ]);
}

const pills = (texts: (string | false | undefined)[]) => texts.map((text) => text && <span class="pill">{text}</span>);
