// The bar that leads to the parts of the app: at the bottom of a phone, and at the side of a laptop.

import { toTopOf } from "../app/router.ts";
import { t } from "../text/language.ts";
import { Icon } from "./icons.tsx";

const SECTIONS = [
  { href: "#/", label: "sections.games", icon: "list", screens: /^(games|daily|review|watch)$/ },
  { href: "#/play", label: "sections.play", icon: "die", screens: /^(play|new|code|join|offline)$/ },
  { href: "#/groups", label: "sections.groups", icon: "people", screens: /^group/ },
  {
    href: "#/you",
    label: "you",
    icon: "person",
    screens: /^(you|players|account|holiday|people|leaderboard|rules|about|sign-in|recover)$/,
  },
] as const;

export const sectionOf = (address: string) =>
  SECTIONS.find(({ screens }) => screens.test(address.split("/")[1] ?? "")) ?? SECTIONS[0];

export const Navigation = ({ current }: { current: { href: string } }) => (
  <nav class="navigation">
    {SECTIONS.map(({ href, label, icon }) => (
      <a
        href={href}
        aria-current={href === current.href || undefined}
        onClick={() => toTopOf(href)}
      >
        <span>
          <Icon name={icon} />
        </span>
        {t(label)}
      </a>
    ))}
  </nav>
);
