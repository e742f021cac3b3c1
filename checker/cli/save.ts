// Writing the replay's HTML file.
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
import viewer from "#saved-viewer";
import type { Lang } from "../../src/js/i18n/lang.js";
import { CommandError } from "../processes/error.js";
import { SIGNATURE, writeSaved } from "../saved-replay.js";
import type { Played } from "../verdict.js";
import { withoutFoldersOf } from "./private-paths.js";
import type { Solution } from "./solution.js";

/** Only an earlier replay or an empty file may be written over. */
export function isOthers(file: string): boolean {
  try {
    return statSync(file).size > 0 && !SIGNATURE.test(readFileSync(file, "latin1"));
  } catch (error) {
    // Writing will tell what is wrong with any path but that of a file that cannot be read.
    return (error as NodeJS.ErrnoException).code === "EACCES";
  }
}

function freeName({ name, code }: Solution): string {
  const stem = code ? basename(name, extname(name)) : "blockstep";
  let file = `${stem}.replay.html`;
  for (let number = 2; isOthers(file); number++) file = `${stem}.replay-${number}.html`;
  return file;
}

/** Returns where it is. */
export async function saveReplay(
  solution: Solution,
  played: Played,
  lang: Lang,
  asked?: string,
): Promise<string> {
  const { name, code, language } = solution;
  const bare = withoutFoldersOf(solution);
  const title = code ? basename(name) : bare(name);
  const { trace, text, printed } = played.outcome;
  const outcome = {
    ...played.outcome,
    text: bare(text),
    trace: trace && bare(trace),
    printed: bare(printed),
  };
  const html = await writeSaved(
    { title, code, language, lang, played: { ...played, outcome } },
    viewer,
  );
  try {
    const file = resolve(asked ?? freeName(solution));
    // It may have appeared during the check.
    if (isOthers(file)) throw new Error(`EEXIST: ${file}`);
    writeFileSync(file, html);
    return file;
  } catch (error) {
    throw new CommandError("not_written", (text) => text.notWritten((error as Error).message));
  }
}
