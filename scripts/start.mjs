// `npm start`: serves the main page as soon as it is built, and builds the rest meanwhile.
import { spawn } from "node:child_process";
import { join } from "node:path";
import { FIRST_PAGE, take } from "./build/steps.mjs";
import { forThisSystem, root } from "./setup/system.mjs";

await take(FIRST_PAGE);
// It needs an npm package that the set-up may only just have installed.
const { serve } = await import("./serve.mjs");
const { url } = await serve(join(root, "dist"), Number(process.env.PORT ?? 8080));
console.log(
  `\nblockstep is at ${url}\nIts checker works once its page is built, below. Ctrl+C stops.\n`,
);
// In a process of its own, as a compile would hold up the server.
spawn(process.execPath, [join(root, "scripts", "build.mjs")], { stdio: "inherit" });

if (process.stdout.isTTY) {
  const opener = forThisSystem({ linux: "xdg-open", darwin: "open", win32: "explorer" });
  // With no desktop there is nothing to open, and the address above is enough.
  spawn(opener, [url], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
