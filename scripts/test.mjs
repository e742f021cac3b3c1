import { findChrome } from "./setup/browser.mjs";
import { cache, runAside, runPackage } from "./setup/system.mjs";
import { ensureWasmPack } from "./setup/toolchain.mjs";

// A missing browser is named before minutes are spent on the build.
findChrome();
await import("./build.mjs");
ensureWasmPack();

async function testRust() {
  await runAside("cargo", "test", "--workspace", "--quiet");
  await runAside("wasm-pack", "test", "--headless", "--chrome");
}

// The command then compiles its own Java and C++ once, and not in every test.
process.env.BLOCKSTEP_CACHE ??= cache;
await Promise.all([testRust(), runAside(process.execPath, "scripts/unit.mjs")]);
runPackage("@playwright/test/cli.js", "test", "--config", "tests/e2e", ...process.argv.slice(2));
