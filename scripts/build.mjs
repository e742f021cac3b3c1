// `npm run build`. The other commands start by importing it.
import { buildWasm } from "./build/wasm.mjs";
import { say } from "./setup/system.mjs";
import { ensureBuildTools } from "./setup/toolchain.mjs";

ensureBuildTools();
await buildWasm("full");
await buildWasm("replay");
await buildWasm("player");
// These need npm packages that the set-up may only just have installed.
await (await import("./build/site.mjs")).buildSite();
await (await import("./build/package.mjs")).buildPackage();
say("built dist/ and lib/");
