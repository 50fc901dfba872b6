import { sixto } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { isolated } from "../text/format.ts";
import { t } from "../text/language.ts";

export const phoneName = ({ deviceName }: Schemas["ListedSession"]) =>
  deviceName ? isolated(deviceName) : t("phones.unnamed");

/** A code that one of them has made would let it back in. */
export async function signOutOthers(): Promise<string> {
  await sixto.call("DELETE /v1/me/transfer-codes");
  await sixto.call("DELETE /v1/sessions/others");
  return t("account.othersAreOut");
}
