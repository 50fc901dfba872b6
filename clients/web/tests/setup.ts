import { beforeEach, vi } from "vitest";
import { connectSixto, playerId } from "../src/api/sixto.ts";
import { loadLanguage } from "../src/text/language.ts";

await Promise.all([connectSixto(), loadLanguage()]);
playerId.value = "ada";

beforeEach(() => {
  localStorage.clear();
  vi.useRealTimers();
  vi.restoreAllMocks();
});
