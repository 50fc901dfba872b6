import { me } from "../../state/session.ts";
import type { GroupView, Schemas } from "../../api/types.ts";
import { isolated, list } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Done } from "../../ui/notices.tsx";

/** How a round was dealt: its tables, and who was left out. */
export function Tables({ round: { games, leftOut }, group }: { round: Schemas["Round"]; group: GroupView }) {
  const namesOf = (ids: string[]) =>
    list(ids.map((id) => isolated(group.members.find((one) => one.id === id)?.name ?? t("formerMember"))));
  return (
    <>
      <Done text={t("round.dealt")} />
      {leftOut.length > 0 && (
        <div class="card stack">
          <h2>{t("round.leftOut", { names: namesOf(leftOut) })}</h2>
          <p class="muted">{t("round.why")}</p>
        </div>
      )}
      {games.map(({ id, members }, index) => (
        <section key={id} class="card stack">
          <h2>{t("round.table", { number: index + 1 })}</h2>
          <p>{namesOf(members)}</p>
          {members.includes(me().id) && <a class="button primary" href={`#/games/${id}`}>{t("round.play")}</a>}
        </section>
      ))}
      <a class="button" href={`#/group/${group.id}`}>{t("groups.back")}</a>
    </>
  );
}
