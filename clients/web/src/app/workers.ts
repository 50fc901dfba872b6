// The page's policy allows one maker of script addresses. It takes only those of our two workers.

import { FILES } from "virtual:offline";

export const SERVICE_WORKER = "/app/worker.js";
export const ENGINE = FILES.at(-1)!.address;

const policy = globalThis.trustedTypes?.createPolicy("worker", {
  createScriptURL: (address: string) => address === ENGINE ? ENGINE : SERVICE_WORKER,
});

export const trusted = (address: string) => policy?.createScriptURL(address) ?? address;
