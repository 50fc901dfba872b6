import { HolidayLink } from "../../people/notes.tsx";
import { me, usePlayer } from "../../state/session.ts";
import { isolated } from "../../text/format.ts";
import { t } from "../../text/language.ts";
import { Avatar } from "../../ui/avatar.tsx";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { Page } from "../../ui/page.tsx";

/** The way to all that is not a game. */
export function You() {
  usePlayer();
  return (
    <Page title={t("you")} back={false} kind="section you">
      <div class="felt line nameplate">
        <Avatar of={me()} />
        <h2 class="name">{isolated(me().name)}</h2>
      </div>
      <HolidayLink />
      <ul class="card menu">
        {item(`#/players/${me().id}`, "person", t("standings.own"))}
        {item("#/leaderboard", "cup", t("standings.leaderboard"))}
        {item("#/people", "people", t("screens.people"))}
      </ul>
      <ul class="card menu">
        {item("#/holiday", "calendar", t("holiday.title"))}
        {item("#/account", "sliders", t("screens.account"))}
        {item("#/rules", "help", t("screens.rules"))}
        {item("#/about", "flag", t("screens.about"))}
      </ul>
    </Page>
  );
}

const item = (href: string, icon: IconName, label: string) => (
  <li>
    <a class="line" href={href}>
      <Icon name={icon} />
      <span class="name">{label}</span>
      <Icon name="forward" />
    </a>
  </li>
);
