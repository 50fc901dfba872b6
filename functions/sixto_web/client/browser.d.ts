// What TypeScript's own library lacks of Trusted Types.
interface Window {
  trustedTypes?: {
    createPolicy<Rules extends { createScriptURL(address: string): string }>(
      name: string,
      rules: Rules,
    ): { createScriptURL(address: string): string };
  };
}

interface Navigator {
  /** Only in Safari: whether the page was opened from the Home Screen. */
  standalone?: boolean;
}
