// A puzzle's rules and official constraints, on both pages.
import type { Puzzle } from "#engine";
import type { Lang } from "../../src/js/i18n/lang.js";
import { RULES_TEXT } from "../i18n/rules.js";
import { PUZZLES } from "../puzzles/index.js";
import { h, muted, withCode } from "./dom.js";

export function rulesView(puzzle: Puzzle, lang: Lang): HTMLElement[] {
  const text = RULES_TEXT[lang];
  const { rules, constraints } = text[puzzle];
  const link = h(
    "a",
    { href: PUZZLES[puzzle].problem, target: "_blank", rel: "noopener" },
    text.problem,
  );
  return [muted(rules), muted(...withCode(constraints), " ", link)];
}
