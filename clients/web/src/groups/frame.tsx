import type { SixtoError } from "sixto";
import { t, wordsOf } from "../text/language.ts";
import { Alert } from "../ui/notices.tsx";
import { Loading, Page } from "../ui/page.tsx";
import { refusalText } from "../ui/task.ts";

/** A group's screen while there is no group to show: it is on its way, or gone. */
export function WithoutGroup({ error }: { error?: SixtoError }) {
  const why = refusalText(error, wordsOf("groups.problems"));
  return (
    <Page title={t("groups.one")} back="#/groups">
      <Alert text={why} />
      {why ? <a class="button" href="#/groups">{t("groups.mine")}</a> : <Loading />}
    </Page>
  );
}
