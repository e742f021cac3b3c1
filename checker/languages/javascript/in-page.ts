import type { StartInPage } from "../../protocol/job.js";
import { processWith } from "./node-like.js";
import { pageModules } from "./page-modules.js";
import { javascriptRunner } from "./runner.js";

export const start: StartInPage = async (_, print) => {
  // The library reads `process.env` as it loads.
  Object.assign(globalThis, { process: processWith(() => {}) });
  const { default: assert } = await import("browser-assert");
  return javascriptRunner(print, pageModules(assert));
};
