// Repairs for a person to read: a sentence each, and the first as a patch that `git apply` takes.

import { relative, sep } from "node:path";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { structuredPatch } from "diff";
import type { Lang } from "../../src/js/i18n/lang.js";
import { COMMAND_TEXT } from "../i18n/command.js";
import { noRepairText, repairText } from "../i18n/repair.js";
import type { Repair, RepairSearch } from "../protocol/repair.js";
import type { Solution } from "./solution.js";
import { type Style, sanitised } from "./style.js";
import { resaved } from "./text-file.js";

const CONTEXT = 2;
const SIGNS = { "-": "bad", "+": "good", "@": "muted" } as const;

/** A pipe gets the file's own bytes, or the patch would not fit it. A terminal gets what it can show. */
function patchOf({ name, saved }: Solution, { code }: Repair, style: Style): Uint8Array[] {
  const { hunks } = structuredPatch("", "", saved.text, resaved(saved, code), "", "", {
    context: CONTEXT,
  });
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`,
    ...lines,
  ]);
  const path = sanitised(relative("", name).replaceAll(sep, "/"));
  // A tab ends a name that has spaces.
  const header = Buffer.from(`--- a/${path}\t\n+++ b/${path}\t\n`);
  const shown = (line: string) => {
    const kind = SIGNS[line[0] as keyof typeof SIGNS];
    const text = sanitised(line.replace(/\r$/, ""));
    return kind ? style.as(kind, text) : text;
  };
  if (process.stdout.isTTY) return [header, Buffer.from(`${lines.map(shown).join("\n")}\n`)];
  const encode = saved.encoding === "euc-kr" ? createMultibyteEncoder("euc-kr") : Buffer.from;
  return [header, encode(`${lines.join("\n")}\n`)];
}

export function repairReport(
  solution: Solution,
  search: RepairSearch,
  lang: Lang,
  style: Style,
): Buffer {
  const [best, ...others] = search.repairs;
  if (!best) return Buffer.from(`${sanitised(noRepairText(search, lang))}\n`);
  const { first, other } = COMMAND_TEXT[lang].repair;
  const told = (title: string, repair: Repair) =>
    `${style.as("bold", title)}\n  ${sanitised(repairText(repair, lang))}\n`;
  return Buffer.concat([
    Buffer.from(`${told(first, best)}\n`),
    ...patchOf(solution, best, style),
    ...others.map((repair) => Buffer.from(`\n${told(other, repair)}`)),
  ]);
}
