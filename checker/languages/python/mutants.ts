import type { Mutants } from "../../processes/local-runner.js";
import { mutantsRunBy } from "../../protocol/mutants.js";
import { open } from "./local.js";

export { parser } from "@lezer/python";

export const openMutants: Mutants["openMutants"] = async (setup) => mutantsRunBy(await open(setup));
