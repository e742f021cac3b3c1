// What stands in for Node's modules in the page.
import { format, inspect } from "node-inspect-extracted";
import { forbid, type Modules } from "./node-like.js";

const COMMON_MODULES = "path os console events crypto stream buffer url constants".split(" ");

/** Editors add imports that the code never uses, and only a use needs the module. */
const unusable = (id: string): object =>
  new Proxy(() => {}, {
    get: () => unusable(id),
    apply: forbid("library", `require("${id}")`),
    construct: forbid("library", `require("${id}")`),
  });

export function pageModules(assert: { strict: object }): Modules {
  return (id) => {
    const name = id.replace(/^node:/, "");
    const known = new Map<string, object>([
      ["assert", assert],
      ["assert/strict", assert.strict],
      ["fs", {}],
      ["perf_hooks", { performance }],
      ["process", globalThis.process],
      ["util", { format, inspect }],
    ]).get(name);
    if (known) return known;
    if (id === name && !COMMON_MODULES.includes(name)) throw new Error(id);
    return unusable(id);
  };
}
