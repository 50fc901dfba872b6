// The ways to a player's screen, and to the operator's pages.

import { PHONE } from "sixto";
import { playerId } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { isolated } from "../text/format.ts";
import { t } from "../text/language.ts";
import { ToolLink } from "../ui/buttons.tsx";

/** Nothing for a bot, a deleted player or oneself. */
export function PlayerLink({ to, gameId }: { to: { playerId?: string; name?: string }; gameId: string }) {
  if (!to.playerId || !to.name || [playerId.value, PHONE].includes(to.playerId)) return null;
  const label = t("people.about", { name: isolated(to.name) });
  return <ToolLink href={`#/players/${to.playerId}/${gameId}`} icon="more" label={label} />;
}

export const OutsideLink = ({ href, children }: { href: string; children: string }) => (
  <a href={href} target="_blank" rel="noopener noreferrer">{children}</a>
);

export const operatorLinks = (config: Schemas["AppConfig"] | undefined) =>
  (["supportUrl", "privacyUrl", "termsUrl"] as const).flatMap((name) =>
    config?.[name] ? <OutsideLink href={config[name]}>{t(`operator.${name}`)}</OutsideLink> : []
  );
