// The `blockstep` command. docs/command.md is its manual.

import { constants } from "node:os";
import widthOf from "string-width";
import { version } from "../../package.json";
import { loadEngine } from "../../src/js/engine.js";
import { withRepair } from "../explain.js";
import { COMMAND_TEXT } from "../i18n/command.js";
import { LANGUAGES } from "../languages/index.js";
import { CommandError } from "../processes/error.js";
import { removeAllFolders } from "../processes/folder.js";
import type { RepairSearch } from "../protocol/repair.js";
import { findingsOf, type Hindrance, isWorthRepairing, type Played } from "../verdict.js";
import { CommandLine, type Request, usageError } from "./arguments.js";
import { type Conclusion, check, errorOf } from "./check.js";
import { type Listed, listOf } from "./files.js";
import { jsonOf } from "./json.js";
import { clearProgress, showProgress, showRepairProgress } from "./progress.js";
import { repair } from "./repair.js";
import { repairReport } from "./repair-report.js";
import { Report } from "./report.js";
import { isOthers, saveReplay } from "./save.js";
import { type Solution, solutionBy, solutionIn } from "./solution.js";
import { Style, sanitised } from "./style.js";

const STATUS = { right: 0, wrong: 1, notRun: 2 };

const commandLine = new CommandLine(process.argv.slice(2));
const { lang } = commandLine;
const text = COMMAND_TEXT[lang];
const isJson = commandLine.has("json");
const style = new Style(process.stdout);
const report = new Report(lang, style);

/** Tells the smallest failure that the check under way has found. */
let tellSoFar: (() => void) | undefined;

const say = (line: string) => process.stdout.write(`${line}\n`);
/** Standard output holds nothing but the JSON, when that is asked for. */
const remark = (line: string) => (isJson ? process.stderr.write(`${line}\n`) : say(`\n${line}`));

const asCommandError = (thrown: unknown) =>
  thrown instanceof CommandError ? thrown : new CommandError("internal", () => `${thrown}`);
const errorJson = (error: CommandError) => ({
  code: error.code,
  message: error.describe(text),
  line: error.line,
});

/** `width` is that of the longest name, when there are several and each gets one line. */
function sayError(file: string, thrown: unknown, width?: number): number {
  const error = asCommandError(thrown);
  const message = error.describe(text);
  const sign = new Style(process.stderr).as("bad", `${sanitised(file) || "blockstep"}:`);
  clearProgress();
  if (isJson) say(JSON.stringify({ file, error: errorJson(error) }));
  else if (width) say(report.line(file, width, message));
  else process.stderr.write(`${sign} ${sanitised(message)}\n`);
  return STATUS.notRun;
}

/** Saves the replay where that was asked for or, at a terminal, would be missed. Returns what to say. */
async function keepReplay(
  solution: Solution,
  verdict: Conclusion,
  { html, action }: Request,
): Promise<string | CommandError | undefined> {
  if (verdict.state === "passed") return html && text.nothingToSave;
  const isWanted = action === "replay" || findingsOf(verdict, lang).hasFault;
  const isByDefault = isWanted && verdict.replay && process.stdout.isTTY && !isJson;
  if (!html && !isByDefault) return undefined;
  // A file that cannot be written must not cost the person their verdict.
  const excuse = (error: unknown) =>
    html ? asCommandError(error) : asCommandError(error).describe(text);
  return saveReplay(solution, verdict, lang, html).then(text.saved, excuse);
}

/** Empty text is left out. */
function sayParagraph(paragraph: string): void {
  if (paragraph) say(`\n${paragraph}`);
}

const canRepair = ({ language }: Solution, played: Played, { action }: Request) =>
  action === "check" && LANGUAGES[language].repairPace !== undefined && isWorthRepairing(played);

async function searchForRepairs(
  solution: Solution,
  played: Played,
  { seed }: Request,
): Promise<RepairSearch> {
  const search = await repair(solution, played, seed, ({ tried }, share) =>
    showRepairProgress(tried, share, lang),
  );
  clearProgress();
  return search;
}

/** With `--repair` the JSON always has `repairs`, even where there was no search. */
const unsought = ({ repairs }: Request, verdict: Conclusion): RepairSearch | undefined =>
  repairs && verdict.state === "played" && !isWorthRepairing(verdict)
    ? { repairs: [], tried: 0, stopped: "unfinished" }
    : undefined;

function tellOpening(solution: Solution, verdict: Conclusion, width?: number): void {
  say(width ? report.line(solution.name, width, verdict) : report.opening(solution, verdict));
}

/** The line, the fix, and then what else there is. One file among several gets only the fix. */
function tellRest(
  solution: Solution,
  verdict: Conclusion,
  repairs?: RepairSearch,
  width?: number,
): void {
  if (!width && verdict.state === "played") sayParagraph(report.cause(solution, verdict));
  if (repairs) {
    say("");
    process.stdout.write(repairReport(solution, repairs, lang, style));
    if (width) say("");
  }
  if (!width) sayParagraph(report.details(solution, verdict));
}

/** Returns the exit status. */
async function conclude(
  solution: Solution,
  found: Conclusion,
  request: Request,
  width?: number,
): Promise<number> {
  clearProgress();
  if (!isJson) tellOpening(solution, found, width);
  const toRepair =
    found.state === "played" && canRepair(solution, found, request) ? found : undefined;
  const repairs =
    toRepair && request.repairs ? await searchForRepairs(solution, toRepair, request) : undefined;
  const [best] = repairs?.repairs ?? [];
  const verdict = toRepair && best ? withRepair(toRepair, best) : found;
  if (!isJson) tellRest(solution, verdict, repairs, width);
  const kept = width ? undefined : await keepReplay(solution, verdict, request);
  const notKept = kept instanceof CommandError ? kept : undefined;
  if (typeof kept === "string") remark(kept);
  if (toRepair && !repairs && !isJson && !width) remark(text.repair.offer);
  const json = isJson && jsonOf(solution, verdict, lang, repairs ?? unsought(request, verdict));
  if (json) say(JSON.stringify({ ...json, error: notKept && errorJson(notKept) }));
  if (notKept) return isJson ? STATUS.notRun : sayError(solution.name, notKept);
  if (verdict.state === "passed") return STATUS.right;
  const { hasFault } = findingsOf(verdict, lang);
  verdict.replay?.free();
  return hasFault ? STATUS.wrong : STATUS.right;
}

/** A file that may be for some other problem is not blamed for what keeps it from running. */
function isUndecided({ problem }: Hindrance, { standing }: Listed): boolean {
  return problem === "unsafe" || (standing === "likely" && problem !== "ownCall");
}

const firstLineOf = (error: CommandError) => error.describe(text).split("\n", 1).join("");

/** Returns its exit status, or else why it is undecided. */
async function handle(file: Listed, request: Request, width?: number): Promise<number | string> {
  const { command, puzzle } = request;
  try {
    const solution = command
      ? solutionBy(command, puzzle)
      : solutionIn(file.name, puzzle ?? file.puzzle);
    const verdict = await check(solution, file.standing, request, lang, {
      onProgress: (progress) => showProgress(progress, lang),
      onFailure(soFar) {
        tellSoFar = () => {
          if (isJson) return void say(JSON.stringify(jsonOf(solution, soFar, lang)));
          tellOpening(solution, soFar, width);
          tellRest(solution, soFar, undefined, width);
        };
      },
    }).finally(() => {
      tellSoFar = undefined;
      clearProgress();
    });
    if (verdict.state !== "problem") return await conclude(solution, verdict, request, width);
    const error = errorOf(verdict, solution, lang);
    return isUndecided(verdict, file) ? firstLineOf(error) : sayError(file.name, error, width);
  } catch (error) {
    if (file.standing === "likely") return firstLineOf(asCommandError(error));
    return sayError(file.name, error, width);
  }
}

async function handleAll(request: Request): Promise<number> {
  const { action, command, paths, html, puzzle } = request;
  if (html && isOthers(html)) throw usageError((usage) => usage.htmlIsOthers(html));
  const { files, doubts, unrelated } = listOf(command ? [] : paths, puzzle);
  if (command) files.push({ name: command.join(" "), standing: "named" });
  const areSeveral = files.length > 1;
  if (areSeveral && (html || action === "replay")) throw usageError((usage) => usage.oneFileOnly);
  await loadEngine();
  const width = areSeveral ? Math.max(...files.map(({ name }) => widthOf(name))) : undefined;
  const undecided = doubts.map(({ name, doubt }) => ({ name, why: text.doubts[doubt] }));
  const statuses: number[] = [];
  for (const file of files) {
    const outcome = await handle(file, request, width);
    if (typeof outcome === "string") undecided.push({ name: file.name, why: outcome });
    else statuses.push(outcome);
  }
  if (undecided.length > 0) remark(report.undecided(undecided));
  if (unrelated > 0) remark(text.unrelated(unrelated));
  if (statuses.length === 0)
    throw new CommandError("no_file", () => text.nothingChecked(paths.join(", ")));
  const worst = Math.max(...statuses);
  if (areSeveral && worst !== STATUS.right && process.stdout.isTTY) remark(text.checkAlone);
  return worst;
}

async function main(): Promise<number> {
  if (commandLine.has("help") || commandLine.isEmpty) say(text.help);
  else if (commandLine.has("version")) say(version);
  else return handleAll(commandLine.request());
  return commandLine.isEmpty ? STATUS.notRun : STATUS.right;
}

process.on("exit", removeAllFolders);
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => {
    clearProgress();
    tellSoFar?.();
    process.exit(128 + constants.signals[signal]);
  });
}
// As when the output is piped to `head`.
process.stdout.on("error", () => process.exit(STATUS.notRun));
process.exitCode = await main().catch((error) => sayError("", error));
