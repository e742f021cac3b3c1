import "./build.mjs";
import { spawn } from "node:child_process";
import { join } from "node:path";
import { serve } from "./serve.mjs";
import { forThisSystem, root } from "./setup/system.mjs";

const { url } = await serve(join(root, "dist"), Number(process.env.PORT ?? 8080));
console.log(`\nblockstep is at ${url}\nPress Ctrl+C to stop.`);

if (process.stdout.isTTY) {
  const opener = forThisSystem({ linux: "xdg-open", darwin: "open", win32: "explorer" });
  // With no desktop there is nothing to open, and the address above is enough.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
