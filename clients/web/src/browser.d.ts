// What TypeScript's own library lacks.

// deno-lint-ignore no-var
declare var trustedTypes:
  | { createPolicy<Rules extends { createScriptURL(address: string): string }>(name: string, rules: Rules): Rules }
  | undefined;

interface Navigator {
  /** Only in Safari: whether the page was opened from the Home Screen. */
  standalone?: boolean;
}
