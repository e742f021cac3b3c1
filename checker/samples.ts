// The starters, the model solutions, and a buggy sample made from each. They are sample data: no rule is taken from them.

import type { Puzzle } from "#engine";
import type { Lang } from "../src/js/i18n/lang.js";
import { KOREAN_COMMENTS } from "./i18n/solutions.js";
import { LANGUAGES, type LanguageId } from "./languages/index.js";
import { PARAMETERS } from "./protocol/signatures.js";

export type SampleKind = "model" | "buggy";

/** What is changed to make the buggy sample, in any of the languages. */
const SLIPS: Record<Puzzle, [from: RegExp, to: string]> = {
  friends4: [/while( \(?y \+ 1)/, "if$1"],
  blockgame: [/(answer ?\+.*)\n +again = [Tt]rue;?/, "$1"],
};
const COMMENT = /(?<=^ *(?:#|\/\/) ).*/gm;

/** The judge's signature, with an empty body. Empty for a language that has none here. */
export function starterCode(language: LanguageId, puzzle: Puzzle): string {
  const { starter } = LANGUAGES[language];
  const typed = (name: string) => {
    const type = name === "board" ? starter?.types?.[puzzle] : starter?.types?.size;
    return type ? `${type} ${name}` : name;
  };
  return starter?.code.replace("…", PARAMETERS[puzzle].map(typed).join(", ")) ?? "";
}

export async function sampleCode(
  kind: SampleKind,
  puzzle: Puzzle,
  language: LanguageId,
  lang: Lang,
): Promise<string> {
  const { MODELS }: { MODELS: Record<Puzzle, string> } = await import(
    `./languages/${language}/models.ts`
  );
  const model = MODELS[puzzle];
  const code = kind === "model" ? model : model.replace(...SLIPS[puzzle]);
  return lang === "ko"
    ? code.replace(COMMENT, (english) => KOREAN_COMMENTS[english] ?? english)
    : code;
}
