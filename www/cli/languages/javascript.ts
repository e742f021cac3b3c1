// JavaScript, in a Node process of its own, with the page's runner and recorder.
import { FILE } from "../../check/sandbox/javascript.js";
import { Host } from "../host.js";
import host from "./javascript-host.ts?text";
import type { Language } from "./language.js";

export const javascript: Language = {
  name: "JavaScript",
  file: FILE,
  extensions: [".js", ".mjs", ".cjs"],
  hasRecorder: true,
  async open({ folder }) {
    const args = [folder.write("host.cjs", host)];
    return new Host({
      program: process.execPath,
      args,
      folder,
      language: "javascript",
      requestOf: JSON.stringify,
    }).run;
  },
};
