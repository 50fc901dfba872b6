// The operator's settings as last heard, and the default rules.

import { useFollowed } from "../api/hooks.ts";
import type { Schemas } from "../api/types.ts";
import { Kept } from "./kept.ts";

declare const DEFAULT_SETTINGS: Schemas["Defaults"];

export const usual = DEFAULT_SETTINGS;

const configs = new Kept<Schemas["AppConfig"]>("config", "phone");

export const lastConfig = () => configs.get("last");

export function useConfig() {
  useFollowed(async (get) => configs.set("last", await get("GET /v1/config")));
  return lastConfig();
}
