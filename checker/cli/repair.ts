// `--repair`: looks for repairs on this machine.

import { LANGUAGES } from "../languages/index.js";
import { oracleOf } from "../oracle.js";
import { Folder } from "../processes/folder.js";
import type { Mutants } from "../processes/local-runner.js";
import type { Dialect } from "../protocol/dialect.js";
import type { RepairSearch } from "../protocol/repair.js";
import { findRepairs, type RepairRequest } from "../repair/search.js";
import type { Played } from "../verdict.js";
import { openIn, setupOf } from "./runner.js";
import type { Solution } from "./solution.js";

export async function repair(
  solution: Solution,
  played: Played,
  seed: number | undefined,
  onProgress: RepairRequest["onProgress"],
): Promise<RepairSearch> {
  const { code, language: id } = solution;
  const language = LANGUAGES[id];
  const pace = language.repairPace;
  if (!pace) return { repairs: [], tried: 0, stopped: "not_supported" };
  const { DIALECT: dialect }: { DIALECT: Dialect } = await import(`../languages/${id}/dialect.ts`);
  const { parser, openMutants }: Mutants = await import(`../languages/${id}/mutants.ts`);

  const ofMutants = new Folder();
  let ofRepair: Folder | undefined;
  const open = (mended: string) => {
    ofRepair?.remove();
    ofRepair = new Folder();
    return openIn(ofRepair, { ...solution, code: mended }, true);
  };
  try {
    onProgress({ repairs: [], tried: 0 }, 0);
    const oracle = oracleOf(played, { language, seed, open });
    // Opened by the search, so that its time limit counts that too.
    let opened: ReturnType<typeof openMutants> | undefined;
    const build: RepairRequest["build"] = async (codes) => {
      opened ??= openMutants(setupOf(solution, ofMutants, true));
      return (await opened)(codes);
    };
    return await findRepairs({ code, parser, dialect, pace, build, oracle, onProgress });
  } finally {
    ofMutants.remove();
    ofRepair?.remove();
  }
}
