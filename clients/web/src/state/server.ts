// The operator's settings and the default rules, as last heard.

import { computed } from "@preact/signals";
import { useFollowed, useStore } from "../api/hooks.ts";
import { playerId, sixto } from "../api/sixto.ts";
import type { Schemas } from "../api/types.ts";
import { Kept } from "./kept.ts";

const configs = new Kept<Schemas["AppConfig"]>("config", "phone");
const defaults = new Kept<Schemas["Defaults"]>("defaults", "phone");

export function useConfig() {
  useFollowed(async (get) => configs.set("last", await get("GET /v1/config")));
  return configs.get("last");
}

// One for all, since each invitation on a screen needs them.
const rulebook = computed(() => {
  playerId.value;
  return sixto.follow(async (get) => defaults.set("last", (await get("GET /v1/rules")).defaults));
});

export function useDefaults() {
  const { error } = useStore(rulebook.value);
  return { usual: defaults.get("last"), hasFailed: error !== undefined };
}
