// What the account's lists call this browser. Most claim to be several others too, so the order matters.

const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR/,
  "Samsung Internet": /SamsungBrowser/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Chromebook: /CrOS/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

export function deviceName(userAgent: string): string | undefined {
  const among = (names: Record<string, RegExp>) => Object.keys(names).find((name) => names[name]!.test(userAgent));
  return [among(SYSTEMS), among(BROWSERS)].filter(Boolean).join(", ") || undefined;
}
