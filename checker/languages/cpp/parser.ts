// Lezer's grammar lacks the operators that are words, so it is shown signs of the same length.
import { parser as lezer } from "@lezer/cpp";
import type { Parser } from "../../protocol/dialect.js";

const SIGNS: Record<string, string> = { and: "&& ", or: "||", not: "!  " };

export const parser: Parser = {
  parse: (code) => lezer.parse(code.replace(/\b(and|or|not)\b/g, (word) => SIGNS[word] ?? word)),
};
