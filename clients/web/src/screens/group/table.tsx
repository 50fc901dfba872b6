import { useState } from "preact/hooks";
import { sixto } from "../../api/sixto.ts";
import type { GroupView } from "../../api/types.ts";
import { useGroupTask } from "../../groups/kept.ts";
import { ownClass } from "../../groups/result.tsx";
import { isolated, list } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Select } from "../../ui/forms.tsx";
import { Icon } from "../../ui/icons.tsx";
import { Alert } from "../../ui/notices.tsx";

/** A group's table, in this season or an earlier one. */
export function SeasonTable({ group }: { group: GroupView }) {
  const task = useGroupTask();
  const [earlier, setEarlier] = useState<GroupView>();
  const { id: groupId, currentSeason } = group;
  const { season, champions, formerChampions: count, table } = earlier ?? group;
  const isEmpty = table.every(({ played }) => played === 0);
  const names = list([
    ...champions.map(({ name }) => isolated(name)),
    ...count > 0 ? [t("group.formerChampions", { count })] : [],
  ]);
  const seasons = Array.from({ length: currentSeason }, (_, back) => currentSeason - back)
    .map((number) => [number, t("groups.season", { number })] as const);
  const heads = [t("group.member"), t("group.played"), t("group.won"), t("points")];

  const show = (season: number) =>
    task.run(async () =>
      setEarlier(
        season === currentSeason ? undefined : await sixto.call("GET /v1/groups/{groupId}", { groupId, season }),
      )
    );

  return (
    <section class="card stack">
      <div class="line table-head">
        <h2>{t("group.table")}</h2>
        {currentSeason > 1 && (
          <Select
            label={t("group.season")}
            options={seasons}
            value={season}
            onPick={(one) => show(Number(one))}
          />
        )}
      </div>
      <Alert text={task.failure} />
      {names && (
        <p class="line">
          <Icon name="cup" />
          {t("group.champion", { season: season - 1, names })}
        </p>
      )}
      {table.length > 0 && (
        <table class="record group-table">
          <thead>
            <tr>{heads.map((head) => <th scope="col">{head}</th>)}</tr>
          </thead>
          <tbody>
            {table.map(({ rank, memberId, name, played, won, points }) => (
              <tr key={memberId} class={ownClass(memberId)}>
                <th scope="row">{!isEmpty && `${rank}. `}{isolated(name)}</th>
                <td>{played}</td>
                <td>{won}</td>
                <td>
                  <b>{points}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {table.some(({ rank }, above) => rank > above + 1) && <p class="muted">{t("group.gaps")}</p>}
      {isEmpty && <p class="muted">{t(earlier ? "group.nonePlayed" : "group.howPoints")}</p>}
    </section>
  );
}
