// Writes the contract's types. Its error codes are the names of its examples, since an answer has no enums.

import openapiTS, { astToString } from "openapi-typescript";

const contract = new URL("../../functions/sixto_api/openapi.json", import.meta.url);
const codes = Object.keys(JSON.parse(await Deno.readTextFile(contract)).components.examples);
const types = astToString(await openapiTS(contract, { defaultNonNullable: false }));

await Deno.mkdir("src/generated", { recursive: true });
await Deno.writeTextFile(
  "src/generated/contract.ts",
  `${types}export type ServerCode = ${codes.map((code) => `"${code}"`).join(" | ")};\n`,
);
