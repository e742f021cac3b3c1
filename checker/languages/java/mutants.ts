// Mutants are compiled by the hundred in the host's own JVM, each in a package of its own.

import type { Mutants } from "../../processes/local-runner.js";
import type { Job } from "../../protocol/job.js";
import { mutantRunBy } from "../../protocol/mutants.js";
import { SECONDS_TO_START } from "../../protocol/time-limits.js";
import { Jdk } from "./jdk.js";

export { parser } from "@lezer/java";

/** Nothing runs for long enough to repay the optimising compiler, which would take a core. */
const FLAGS = ["-XX:TieredStopAtLevel=1"];

/** A mutant is known to the host by its name, which stands in for its code. */
const requestOf = ({ code: name, args = [], mutant }: Job) =>
  JSON.stringify(["mutant", args, name, mutant?.turns, Math.ceil(1000 * (mutant?.seconds ?? 0))]);

export const openMutants: Mutants["openMutants"] = async (setup) => {
  const { folder } = setup;
  const host = (await Jdk.withHost(folder)).host(setup, requestOf, FLAGS);
  let made = 0;
  return async (codes) => {
    const names = codes.map((code) => {
      const name = `mutant${made++}`;
      folder.write(`${name}.java`, `package ${name};${code.replace(/^\s*package\s[^;]*;/m, "")}`);
      return name;
    });
    const { text } = await host.send(JSON.stringify(["build", names]), SECONDS_TO_START);
    const built = text.split(" ");
    return names.map((name) => (built.includes(name) ? mutantRunBy(host.run, name) : undefined));
  };
};
