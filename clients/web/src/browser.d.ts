// What TypeScript's own library lacks.

// deno-lint-ignore no-var
declare var trustedTypes:
  | { createPolicy<Rules extends { createScriptURL(address: string): string }>(name: string, rules: Rules): Rules }
  | undefined;

interface Navigator {
  /** Only in Safari: whether the page was opened from the Home Screen. */
  standalone?: boolean;
  connection?: { saveData?: boolean };
}

declare module "virtual:offline" {
  /** The download for playing with no connection, with the worker's script last. */
  export const FILES: { address: string; bytes: number }[];
}
