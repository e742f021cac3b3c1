// The machine's JDK, and the host that it runs.

import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { compileOnce } from "../../processes/compiled.js";
import { CommandError } from "../../processes/error.js";
import type { Folder } from "../../processes/folder.js";
import { HostProcess } from "../../processes/host-process.js";
import type { RunnerSetup } from "../../processes/local-runner.js";
import { findTool, runTool, type ToolResult } from "../../processes/tools.js";
import { type Job, MOST_MEMORY, OUTPUT } from "../../protocol/job.js";
import hostSources from "./host?folder";
import recorderSources from "./recorder?folder";

/** With no performance data, a JVM that is killed leaves no file behind. */
const EVERY_JVM = ["-XX:-UsePerfData", "-XX:+UseSerialGC"];
const SHORT_LIVED = [...EVERY_JVM, "-XX:TieredStopAtLevel=1"];
/** Without the second, an exception that is thrown often loses its message and its line. */
const LONG_LIVED = [...EVERY_JVM, `-Xmx${MOST_MEMORY}`, "-XX:-OmitStackTraceInFastThrow"];
/** Or on a Korean Windows it would tell its home in CP949. JDK 19 and later go by the second. */
const IN_UTF_8 = ["-Dfile.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
/** In an ASCII locale a JVM cannot open a folder with a Korean name. */
const ENV = process.platform === "linux" ? { LC_ALL: "C.UTF-8" } : {};

/** `JAVA_HOME`, and then those that IntelliJ has downloaded, the newest first. */
function homesOffThePath(): string[] {
  const folder = join(homedir(), ".jdks");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const versionOf = (name: string) => Number(/\d+/.exec(name)?.[0] ?? 0);
  const downloaded = names.sort((one, other) => versionOf(other) - versionOf(one));
  return [process.env.JAVA_HOME ?? [], downloaded.map((name) => join(folder, name))].flat();
}

export class Jdk {
  #javac = findTool(
    "java",
    ["javac"],
    homesOffThePath().map((home) => join(home, "bin")),
  );
  /** The compiler's own: the first on the path may be older, and `javac` only a script. */
  #home = "";
  /** All that have been compiled here, as later ones depend on earlier ones. */
  #sources: Record<string, string> = {};

  get java(): string {
    const own = join(this.#home, "bin", process.platform === "win32" ? "java.exe" : "java");
    return existsSync(own) ? own : findTool("java", ["java"]);
  }

  /** JDK 8 keeps the compiler's tree API in a jar, and calls the runtime within it its home. */
  get #classPath(): string {
    return ["classes", join(this.#home, "..", "lib", "tools.jar")].join(delimiter);
  }

  constructor(private readonly folder: Folder) {
    folder.write("classes/.keep", "");
  }

  /** With the classes that a host needs. */
  static async withHost(folder: Folder): Promise<Jdk> {
    const jdk = new Jdk(folder);
    const ours = await jdk.compile({ ...hostSources, ...recorderSources });
    if (!ours.isDone)
      throw new CommandError("no_tool", (text) => `${text.noTool.java}\n${ours.output}`);
    return jdk;
  }

  host(
    { timeLimit, isGuarded = false }: RunnerSetup,
    requestOf: (job: Job) => string,
    flags: string[] = [],
  ): HostProcess {
    const main = [
      "-cp",
      this.#classPath,
      "blockstep_host.Host",
      `${OUTPUT.kept}`,
      `${OUTPUT.flood}`,
    ];
    return new HostProcess({
      program: this.java,
      args: [...LONG_LIVED, ...flags, `-Dblockstep.guarded=${isGuarded}`, ...main],
      env: ENV,
      folder: this.folder,
      timeLimit,
      capsItsOwnMemory: true,
      requestOf: (job) => (job.code ? requestOf(job) : JSON.stringify(["start", []])),
    });
  }

  async compile(sources: Record<string, string>): Promise<ToolResult> {
    const flags = [
      ...[...SHORT_LIVED, ...IN_UTF_8, "-XshowSettings:properties"].map((flag) => `-J${flag}`),
      "-encoding",
      "UTF-8",
      "-proc:none",
    ];
    const classes = "classes/blockstep_host";
    this.#sources = { ...this.#sources, ...sources };
    const result = await compileOnce(this.folder, {
      compiler: this.#javac,
      args: [...flags, "-cp", this.#classPath, "-d", "classes", ...Object.keys(sources)],
      env: ENV,
      sources: this.#sources,
      made: () => readdirSync(this.folder.path(classes)).map((name) => `${classes}/${name}`),
    });
    this.#home = /^\s*java\.home = (.*)/m.exec(result.output)?.[1] ?? "";
    return { ...result, output: result.output.replace(/^Property settings:\n( .*\n)*/m, "") };
  }

  run(main: string): Promise<ToolResult> {
    return runTool(
      this.java,
      [...SHORT_LIVED, "-cp", this.#classPath, `blockstep_host.${main}`],
      this.folder,
      ENV,
    );
  }
}
