// The languages. Each has a row here and a folder of the same name, where its parts are found:
// `local.ts` always, and `in-page.ts`, `models.ts`, `harness.ts` and, for repairs, `dialect.ts` and
// `mutants.ts` if the row says so.
import type { Puzzle } from "../../src/web/contract.js";
import type { RepairPace } from "../protocol/repair.js";
import type { TimeLimit } from "../protocol/time-limits.js";
import PYODIDE from "./pyodide.json";

export interface Language {
  name: string;
  extensions: string[];
  /** What the page asks the person to save this code as. */
  saveAs(code: string): string;
  /** What tools call the code's file, before it is given back the person's name. */
  file: string;
  /** How `solution` is declared, which comments rarely imitate; and what else hints at the language. */
  signs: { sure?: RegExp; likely?: RegExp };
  syntax: "indented" | "braces";
  /** An empty `solution`, with `…` for its parameters, and their types if it names any. */
  starter?: { code: string; types?: Record<Puzzle | "size", string> };
  timeLimit: TimeLimit;
  /** If it runs in the page: how many scripts of `dist/assets` bring the files that it needs for that. */
  inPage?: { parts: number };
  isCompiled?: boolean;
  /** Whether its runner can stop a run by counting the turns of its loops. */
  countsTurns?: boolean;
  hasRecorder?: boolean;
  hasModels?: boolean;
  hasHarness?: boolean;
  /** Whether the order in which a set is walked differs from one build of it to another. */
  hasUnorderedSets?: boolean;
  /** Whether a variable can be read before it has a value, with no error. */
  hasUninitialised?: boolean;
  /** If repairs can be looked for. */
  repairPace?: RepairPace;
}

const PUBLIC_CLASS = /^public\s+(?:final\s+)?class\s+([\p{L}\p{N}_]+)/mu;

const ROWS = {
  python: {
    name: "Python",
    extensions: [".py"],
    saveAs: () => "solution.py",
    file: "solution.py",
    signs: {
      sure: /^[ \t]*def\s+solution\b|^solution\s*=\s*lambda/m,
      likely: /^[ \t]*def\s+\w+\s*\(/m,
    },
    syntax: "indented",
    starter: { code: "def solution(…):\n    answer = 0\n    return answer\n" },
    timeLimit: { seconds: 10, grace: 1 },
    inPage: { parts: PYODIDE.parts },
    hasRecorder: true,
    hasModels: true,
    countsTurns: true,
    hasUnorderedSets: true,
    repairPace: { mutants: 8000, seconds: 45, batch: 10, probes: 100 },
  },
  javascript: {
    name: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    saveAs: () => "solution.js",
    file: "solution.js",
    signs: {
      sure: /\bfunction\s+solution\b|\b(const|let|var)\s+solution\b/,
      likely: /\bfunction\b|=>/,
    },
    syntax: "braces",
    starter: { code: "function solution(…) {\n    let answer = 0;\n    return answer;\n}\n" },
    timeLimit: { seconds: 3 },
    inPage: { parts: 0 },
    countsTurns: true,
    hasRecorder: true,
    hasModels: true,
    repairPace: { mutants: 8000, seconds: 30, batch: 10, probes: 100 },
  },
  java: {
    name: "Java",
    extensions: [".java"],
    saveAs: (code) => `${PUBLIC_CLASS.exec(code)?.[1] ?? "Solution"}.java`,
    file: "BlockstepSolution.java",
    signs: { sure: /^import java|\bint\s+solution\s*\([^)<]*\[/m, likely: /\bint\s+solution\s*\(/ },
    syntax: "braces",
    starter: {
      code: "class Solution {\n    public int solution(…) {\n        int answer = 0;\n        return answer;\n    }\n}\n",
      types: { size: "int", friends4: "String[]", blockgame: "int[][]" },
    },
    timeLimit: { seconds: 5 },
    isCompiled: true,
    hasRecorder: true,
    hasModels: true,
    hasHarness: true,
    repairPace: { mutants: 3000, seconds: 120, batch: 200, probes: 400 },
  },
  cpp: {
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx", ".c++"],
    saveAs: () => "solution.cpp",
    file: "blockstep_solution.cpp",
    signs: { sure: /^[ \t]*#include\b|\bvector\s*</m },
    syntax: "braces",
    starter: {
      code: "#include <string>\n#include <vector>\n\nusing namespace std;\n\nint solution(…) {\n    int answer = 0;\n    return answer;\n}\n",
      types: { size: "int", friends4: "vector<string>", blockgame: "vector<vector<int>>" },
    },
    timeLimit: { seconds: 5 },
    isCompiled: true,
    hasHarness: true,
    hasUninitialised: true,
    repairPace: { mutants: 2100, seconds: 240, batch: 300, probes: 400 },
  },
  /** Any program that reads a board and prints the answer. */
  other: {
    name: "",
    extensions: [],
    saveAs: () => "",
    file: "",
    signs: {},
    syntax: "braces",
    timeLimit: { seconds: 10 },
  },
} satisfies Record<string, Language>;

export type LanguageId = keyof typeof ROWS;
export const LANGUAGES: Record<LanguageId, Language> = ROWS;
export const LANGUAGE_IDS = Object.keys(ROWS) as LanguageId[];

export const isLanguageId = (name: string): name is LanguageId => Object.hasOwn(ROWS, name);
