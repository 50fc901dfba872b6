import { parse, type Token } from "@messageformat/parser";

const TYPES: Record<string, string> = { plural: "number", selectordinal: "number", select: "string | boolean" };

function argumentsIn(tokens: Token[]): [name: string, type: string][] {
  return tokens.flatMap((token) => {
    if (!("arg" in token)) return [];
    const inner = "cases" in token ? token.cases.flatMap((one) => argumentsIn(one.tokens)) : [];
    return [...inner, [token.arg, TYPES[token.type] ?? "string | number"]];
  });
}

/** The placeholders of an ICU message, each with the type of its value. */
export const placeholdersOf = (text: string) => new Map(argumentsIn(parse(text)));
