import { generate, type Puzzle } from "#engine";
import type { PAGE_TEXT } from "../i18n/page.js";

type Name = keyof (typeof PAGE_TEXT)["en"]["sampleNames"];

/** What the page opens on, before the engine is there to generate anything. */
export const FIRST_BOARD = "CCBDE/AAADE/AAABF/CCBBF";

export const SAMPLES: Record<Puzzle, [Name, () => string][]> = {
  friends4: [
    ["example1", () => FIRST_BOARD],
    ["example2", () => "TTTANT/RRFACC/RRRFCC/TRRRAA/TTMMMF/TMMTTJ"],
    ["overlap", () => "DECFED/BBBCDF/BBBEAA/BBBAAA/CFDAAE"],
    ["cascade", () => generate("friends4", 10, 8, 6, true, 1)],
    ["largest", () => generate("friends4", 30, 30, 3, false, 1)],
  ],
  blockgame: [
    [
      "example",
      () =>
        "........../........../........../........../......4.../.....44.../....3.4.../...23...55/122233...5/111......5",
    ],
    ["freed", () => "......./......./....3../..2.333/1.222../111..../......."],
    ["never", () => "......./.222.../..2..../......./1....3./111..3./....33."],
    ["largest", () => generate("blockgame", 50, 50, 200, false, 1)],
  ],
};

export const PROBLEMS: Record<Puzzle, string> = {
  friends4: "https://school.programmers.co.kr/learn/courses/30/lessons/17679",
  blockgame: "https://school.programmers.co.kr/learn/courses/30/lessons/42894",
};
