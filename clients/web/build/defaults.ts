// The default settings come from the contract, since the client is released with its server and needs them offline.

import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const contract = new URL("../../../functions/sixto_api/openapi.json", import.meta.url);

export const defaults = (): Plugin => ({
  name: "defaults",
  config() {
    const { content } = JSON.parse(readFileSync(contract, "utf-8")).paths["/v1/rules"].get.responses[200];
    return { define: { DEFAULT_SETTINGS: JSON.stringify(content["application/json"].example.defaults) } };
  },
});
