// `--repair`: looks for repairs on this machine.

import { LANGUAGES } from "../languages/index.js";
import { Folder } from "../processes/folder.js";
import type { Variants } from "../processes/local-runner.js";
import type { Dialect } from "../protocol/dialect.js";
import type { RepairSearch } from "../protocol/repair.js";
import { findRepairs, type Workshop } from "../repair/search.js";
import { judgeOf } from "../repair-judge.js";
import type { Played } from "../verdict.js";
import type { Solution } from "./solution.js";
import { openIn, workplaceOf } from "./workplace.js";

export async function repair(
  solution: Solution,
  played: Played,
  seed: number | undefined,
  onProgress: Workshop["onProgress"],
): Promise<RepairSearch> {
  const { code, language: id } = solution;
  const language = LANGUAGES[id];
  const pace = language.repairPace;
  if (!pace) return { repairs: [], tried: 0, stopped: "not_supported" };
  const { DIALECT: dialect }: { DIALECT: Dialect } = await import(`../languages/${id}/dialect.ts`);
  const { parser, openVariants }: Variants = await import(`../languages/${id}/variants.ts`);

  const ofVariants = new Folder();
  let ofRepair: Folder | undefined;
  const open = (mended: string) => {
    ofRepair?.remove();
    ofRepair = new Folder();
    return openIn(ofRepair, { ...solution, code: mended }, true);
  };
  try {
    onProgress({ repairs: [], tried: 0 }, 0);
    const judge = judgeOf(played, { language, seed, open });
    // Opened by the search, so that its time limit counts that too.
    let opened: ReturnType<typeof openVariants> | undefined;
    const build: Workshop["build"] = async (codes) => {
      opened ??= openVariants(workplaceOf(solution, ofVariants, true));
      return (await opened)(codes);
    };
    return await findRepairs({ code, parser, dialect, pace, build, judge, onProgress });
  } finally {
    ofVariants.remove();
    ofRepair?.remove();
  }
}
