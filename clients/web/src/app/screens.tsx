// Every screen but the welcome, by the name in its address.

import type { FunctionComponent } from "preact";
import { isOnPhone } from "sixto";
import { Banned } from "../screens/about/banned.tsx";
import { About } from "../screens/about/screen.tsx";
import { Account } from "../screens/account/screen.tsx";
import { EnterInviteCode } from "../screens/codes/invite.tsx";
import { lettersOf } from "../screens/codes/letters.ts";
import { SignIn } from "../screens/codes/sign-in.tsx";
import { Daily } from "../screens/daily/screen.tsx";
import { Game } from "../screens/game.tsx";
import { GroupInvite } from "../screens/group-invite/screen.tsx";
import { GroupPaper } from "../screens/group-paper/screen.tsx";
import { GroupResults } from "../screens/group-results/screen.tsx";
import { GroupRound } from "../screens/group-round/screen.tsx";
import { GroupSettings } from "../screens/group-settings/screen.tsx";
import { Group } from "../screens/group/screen.tsx";
import { Groups } from "../screens/groups/screen.tsx";
import { Holiday } from "../screens/holiday.tsx";
import { Home } from "../screens/home/screen.tsx";
import { Invitation } from "../screens/invitation/screen.tsx";
import { Leaderboard } from "../screens/leaderboard/screen.tsx";
import { Offline } from "../screens/offline.tsx";
import { People } from "../screens/people/screen.tsx";
import { Play } from "../screens/play/screen.tsx";
import { Player } from "../screens/player/screen.tsx";
import { Review } from "../screens/review/screen.tsx";
import { Rules } from "../screens/rules/screen.tsx";
import { Setup } from "../screens/setup/screen.tsx";
import { Watch } from "../screens/watch/screen.tsx";
import { You } from "../screens/you/screen.tsx";
import { isBanned } from "../api/reach.ts";
import type { Address, Visit } from "./router.ts";

export { ByInvitation } from "../screens/welcome/by-invitation.tsx";
export { Background } from "./background.tsx";

const SCREENS = new Map<string, FunctionComponent<Address>>([
  ["about", About],
  ["account", Account],
  ["code", EnterInviteCode],
  ["daily", Daily],
  ["games", Game],
  ["group", Group],
  ["group-game", Watch],
  ["group-invite", GroupInvite],
  ["group-paper", GroupPaper],
  ["group-results", GroupResults],
  ["group-round", GroupRound],
  ["group-settings", GroupSettings],
  ["groups", Groups],
  ["holiday", Holiday],
  ["join", Invitation],
  ["leaderboard", Leaderboard],
  ["new", Setup],
  ["offline", Offline],
  ["people", People],
  ["play", Play],
  ["players", Player],
  ["recover", SignIn],
  ["review", Review],
  ["rules", Rules],
  ["sign-in", SignIn],
  ["watch", Watch],
  ["you", You],
]);

export function Screen({ name, argument, detail }: Visit) {
  // A link may have lost its code.
  if (["join", "group-invite"].includes(name) && !lettersOf(argument)) name = "code";
  const Chosen = isBanned.value && !isOnPhone(argument) ? Banned : SCREENS.get(name) ?? Home;
  return <Chosen argument={argument} detail={detail} />;
}
