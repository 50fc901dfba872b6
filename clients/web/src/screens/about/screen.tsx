import { operatorLinks } from "../../people/links.tsx";
import { useConfig } from "../../state/server.ts";
import { t } from "../../text/language.ts";
import { Loading, Page } from "../../ui/page.tsx";

/** The operator's links. They have a screen of their own, so that a first visit need not fetch them. */
export function About() {
  const config = useConfig();
  const links = operatorLinks(config);
  return (
    <Page title={t("screens.about")}>
      {links.length > 0
        ? <div class="card links">{links}</div>
        : config
        ? <p class="card">{t("noLinks")}</p>
        : <Loading />}
    </Page>
  );
}
