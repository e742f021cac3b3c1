// Runs the page's JavaScript runner once for each line of its input. `HostProcess` reads the replies.

import { writeSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { MARKER } from "../../processes/marker.js";
import { Printer } from "../../protocol/printer.js";
import { shutNetwork } from "./no-network.js";
import { javascriptRunner } from "./runner.js";

const { stringify, parse } = JSON;

/** At once, since an endless loop never lets a stream write. */
function write(text: string): void {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(1, bytes, done);
    } catch (error) {
      if ((error as { code?: string }).code !== "EAGAIN") throw error;
    }
  }
}

const reply = (message: object) => write(`${MARKER}${stringify(message)}\n`);

const printer = new Printer(write, (unshown) => reply({ unshown }));

// An error in a timer that the code left behind is nothing to do with its answer.
process.on("uncaughtException", () => {});
const { exit } = process;
const requests = createInterface({ input: process.stdin });
if (process.argv.includes("guarded")) shutNetwork();
const run = javascriptRunner(printer.print, createRequire(`${process.cwd()}/`));
requests.on("close", () => exit());
requests.on("line", async (job) => {
  printer.startRun();
  const { recording, ...result } = await run(parse(job));
  const events = recording && Buffer.from(recording.events.buffer).toString("base64");
  reply({ ...result, recording: recording && { ...recording, events } });
});
