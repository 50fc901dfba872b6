// tests/sdk/test_words.py runs this, and gives it what it has recorded in real games.

import assert from "node:assert/strict";
import { parse, type Token } from "@messageformat/parser";
import { errorOf, SixtoError } from "../src/errors.ts";
import type { GameView, Problem, Schemas } from "../src/types.ts";

// React Native's Hermes has none of these. They go before the words are loaded.
for (const name of ["PluralRules", "ListFormat", "Locale", "RelativeTimeFormat"]) Reflect.deleteProperty(Intl, name);
Reflect.deleteProperty(globalThis, "crypto");
Reflect.deleteProperty(Array.prototype, "toSorted");
const { languages, previewScore, wordsFor } = await import("../src/words/index.ts");

type Reason = Schemas["Reason"];
interface Game {
  view: GameView;
  reasons: Reason[];
  moves: { view: GameView; colors: string[]; before: number; after: number }[];
}

const read = (path: string) => JSON.parse(Deno.readTextFileSync(new URL(path, import.meta.url)));
const games: Game[] = JSON.parse(Deno.readTextFileSync(Deno.args[0]));
const { examples, schemas } = read("../../../functions/sixto_api/openapi.json").components;
const errorCodes = [...Object.keys(examples), "offline", "storage_failed", "signed_in"];
// A code follows a colon, a semicolon or "and", and comes before its meaning in brackets or another code.
const reasonCodes = [
  ...schemas.Reason.properties.code.description.matchAll(/(?<=[:;] |` and )`([a-z_]+)`(?= \(| and `)/g),
]
  .map((match) => match[1]);
const catalogues: Record<string, Record<string, string>> = Object.fromEntries(
  languages.map((language) => [language, read(`../src/words/${language}.json`)]),
);
const [en, de] = [wordsFor("en"), wordsFor("de-AT")];
const HOLE = /undefined|NaN|\bnull\b|[{}]|^$/;

const plain = (text: string) => text.replace(/[\u00a0\u202f]/g, " ");
const problem = (code: string, facts: Partial<Problem> = {}): Problem => ({ ...examples[code].value, ...facts });
const red = (code: string, facts: Partial<Reason> = {}): Reason => (
  { code, points: 2, color: "red", number: 4, skips: 1, scoreChange: 1, turnsLeft: 5, ...facts }
);
const seated = (facts: Partial<Schemas["Seat"]>) => ({
  seats: [{ seat: 1, status: "playing", decidedThrough: 0, ...facts }],
});
const aboutRival: Reason = { code: "suits_rival", points: 1, rivalSeat: 1 };

function placeholders(tokens: Token[]): string[] {
  const names = tokens.flatMap((token) => [
    ...("arg" in token ? [token.arg] : []),
    ...("cases" in token ? token.cases.flatMap((one) => placeholders(one.tokens)) : []),
  ]);
  return [...new Set(names)].sort();
}

Deno.test("the tests run without what Hermes lacks", () => {
  assert.deepEqual([Intl.PluralRules, Intl.ListFormat, globalThis.crypto, [].toSorted], Array(4).fill(undefined));
});

Deno.test("every catalogue has the keys and placeholders of the English one", () => {
  const shape = (language: string) =>
    Object.fromEntries(Object.entries(catalogues[language]).map(([key, text]) => [key, placeholders(parse(text))]));
  assert.deepEqual([...languages], ["de", "en", "fr", "it", "nl"]);
  for (const language of languages) assert.deepEqual(shape(language), shape("en"), language);
});

Deno.test("the codes with a text are those of the contract", () => {
  const under = (prefix: string) => Object.keys(catalogues.en).filter((key) => key.startsWith(prefix)).sort();
  assert.deepEqual(under("error."), errorCodes.map((code) => `error.${code}`).sort());
  assert.deepEqual(under("reason."), reasonCodes.map((code) => `reason.${code}`).sort());
});

Deno.test("every text is used, and is given its placeholders", () => {
  const used = new Set<string>();
  const spies = Object.entries(catalogues.en).map(([key, text]) => [key, (values: Record<string, unknown>) => {
    used.add(key);
    for (const name of placeholders(parse(text))) assert.ok(name in values, `${key} lacks ${name}`);
    return key;
  }]);
  const words = wordsFor("en", Object.fromEntries(spies));
  for (const code of [...errorCodes, "new"]) words.error({ code });
  for (const retryAfter of [1, 100, 10_000]) words.error(problem("rate_limited", { retryAfter }));
  words.error(problem("already_decided", { decidedBy: "stand_in" }));
  words.error(problem("invalid_request", { errors: [{ field: "name", reason: "" }] }));
  for (const code of [...reasonCodes, "new"]) words.reason(red(code));
  for (const { color } of games[0].view.seats[0].sheet!.rows) words.reason(red("lone_mark", { color }));
  for (const bot of ["easy", "medium", "hard"]) words.reason(aboutRival, seated({ name: "Bot", bot }));
  for (const view of [seated({ deleted: true }), undefined]) words.reason(aboutRival, view);
  assert.deepEqual([...used].sort(), Object.keys(catalogues.en).sort());
});

for (const language of languages) {
  const words = wordsFor(language);

  Deno.test(`${language}: each error of the contract has a whole sentence`, () => {
    for (const code of errorCodes) {
      const text = words.error(code in examples ? errorOf(problem(code)) : new SixtoError(code as "offline", ""));
      assert.doesNotMatch(text, HOLE);
      assert.notEqual(text, words.error(null), code);
    }
  });

  Deno.test(`${language}: each reason of real games has a whole sentence`, () => {
    for (const { view, reasons } of games) {
      for (const reason of reasons) {
        const text = words.reason(reason, view);
        assert.doesNotMatch(text, HOLE);
        assert.notEqual(text, words.reason({ ...reason, code: "new" }), reason.code);
      }
    }
    const seen = new Set(games.flatMap(({ reasons }) => reasons.map(({ code }) => code)));
    assert.ok(seen.size >= 12, `the games have only ${[...seen]}`);
  });

  Deno.test(`${language}: so has each branch of the rare reasons`, () => {
    const totals = { rivalSeat: 1, ownTotal: 1, rivalTotal: 2, total: 3, totalInGame: 4, toBeat: 5 };
    for (const code of reasonCodes) {
      for (const facts of [{}, { estimated: true, scoreChange: -2 }, { scoreChange: 0, turnsLeft: 0 }]) {
        assert.doesNotMatch(words.reason(red(code, { ...totals, ...facts })), HOLE);
      }
    }
  });
}

Deno.test("a locale finds its language, or English", () => {
  const over = (locale: string) => wordsFor(locale).error(problem("game_over"));
  for (const locale of ["de", "de-AT", "DE_ch"]) assert.equal(over(locale), "Das Spiel ist vorbei.");
  for (const locale of ["en-GB", "sv", "den", "", "constructor"]) assert.equal(over(locale), "The game is over.");
});

Deno.test("an app's own texts come first", () => {
  const own = { "error.game_over": () => "Klart." };
  assert.equal(wordsFor("sv", own).error(problem("game_over")), "Klart.");
  assert.equal(wordsFor("sv", own).error(problem("group_full")), "This group is full.");
  assert.equal(wordsFor("de", own).error(problem("group_full")), "Diese Gruppe ist voll.");
});

Deno.test("whatever else is thrown gets the general sentence", () => {
  for (const thrown of [null, undefined, "boom", 7, new TypeError("x"), { code: "new" }, { code: "constructor" }]) {
    assert.equal(de.error(thrown), "Etwas ist schiefgegangen. Versuch es noch einmal.");
  }
});

Deno.test("an error tells its facts", () => {
  const wait = (retryAfter?: number) =>
    plain(en.error(errorOf(problem("rate_limited", { retryAfter })))).split(". ")[1];
  assert.deepEqual(
    [undefined, 1, 40, 60, 61, 7201].map(wait),
    ["later", "in 1 second", "in 40 seconds", "in 1 minute", "in 2 minutes", "in 3 hours"].map((end) =>
      `Try again ${end}.`
    ),
  );
  assert.match(en.error(problem("dice_changed", { decidedBy: "stand_in" })), /the stand-in decided/);
  assert.match(
    en.error(problem("invalid_request", { errors: [{ field: "companions.0.name", reason: "" }] })),
    /^A name/,
  );
});

Deno.test("a ban tells its end, and its reason as it was written", () => {
  const ban = problem("banned", { bannedUntil: "2027-01-15T12:00:00Z", banReason: "<b>{end}</b> '#' $&" });
  assert.equal(en.error(problem("banned")), "This account has been banned.");
  assert.match(de.error(ban), /^Dieses Konto ist bis 1[56]\. Jänner 2027.* gesperrt\. Grund: /);
  assert.ok(de.error(ban).endsWith(`\u2068${ban.banReason}\u2069`));
  assert.match(wordsFor("de-!").error(ban), /bis .*2027/);
});

Deno.test("a reason counts in the singular and the plural", () => {
  assert.equal(plain(en.reason(red("worth_the_skip"))), "Mark Red 4: it adds 1 point, which is worth skipping 1 cell.");
  assert.equal(
    plain(de.reason(red("worth_the_skip", { skips: 2, scoreChange: 0 }))),
    "Nimm Rot 4: Das lässt 2 Felder aus, aber Warten lohnt nicht, denn der Würfel bleibt noch etwa 5 Runden.",
  );
  assert.match(plain(en.reason(red("loses_points", { scoreChange: -4 }))), /takes 4 points off/);
  assert.match(en.reason(red("scores_more", { total: -3, totalInGame: -8 })), /on −3, up from −8/);
});

Deno.test("a reason names its rival", () => {
  const name = (view?: ReturnType<typeof seated>) => de.reason(aboutRival, view).match(/hat (.*) mehr/)?.[1];
  assert.equal(name(seated({ name: "{die} <i>" })), "\u2068{die} <i>\u2069");
  assert.equal(name(seated({ name: "Hard bot 2", bot: "hard" })), "Starker Bot 2");
  assert.equal(name(seated({ deleted: true })), "Gelöschtes Konto");
  assert.equal(name(), "Spieler 2");
});

Deno.test("an unknown reason shows only its points", () => {
  assert.deepEqual(
    [0.6, 1.2, 2.5].map((points) => plain(en.reason(red("new", { points })))),
    ["Less than a point hangs on this.", "About 1 point hangs on this.", "About 3 points hang on this."],
  );
});

Deno.test("the preview is the total that the server then gives", () => {
  for (const { view, colors, before, after } of games.flatMap(({ moves }) => moves)) {
    assert.deepEqual(previewScore(view, colors), { total: after, change: after - before });
  }
});

Deno.test("under each of two points tables, the games have marks that do not simply add up", () => {
  const telling = games.flatMap(({ moves }) => moves).filter(({ view, colors, before, after }) => {
    const chosen = view.you.decision!.options.filter(({ color }) => colors.includes(color));
    return chosen.reduce((sum, { scoreChange }) => sum + scoreChange, before) !== after;
  });
  assert.equal(new Set(telling.map(({ view }) => view.rules.points.join())).size, 2);
});

Deno.test("the preview counts a colour once, and only if it is an option", () => {
  const { view: finished, moves } = games[0];
  const { view, colors } = moves.find(({ colors }) => colors.length > 1)!;
  assert.deepEqual(previewScore(view, [...colors, ...colors, "pink"]), previewScore(view, colors));
  assert.deepEqual(previewScore(finished, colors), { total: finished.seats[0].score!.total, change: 0 });
});
