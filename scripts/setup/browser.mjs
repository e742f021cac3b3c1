import { existsSync } from "node:fs";
import { forThisSystem, stop, which } from "./system.mjs";

/** The installed Chrome or Chromium. Set BLOCKSTEP_CHROME to choose another. */
export function findChrome() {
  const path = [
    process.env.BLOCKSTEP_CHROME,
    // It has no window to draw, and runs the pages' tests a third faster.
    which("chromium-headless-shell"),
    ...["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].map(which),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    `${process.env.PROGRAMFILES}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env.LOCALAPPDATA}\\Google\\Chrome\\Application\\chrome.exe`,
  ].find((path) => path && existsSync(path));
  const install = forThisSystem({
    linux: "sudo apt-get install chromium chromium-driver",
    darwin: "brew install --cask google-chrome",
    win32: "winget install Google.Chrome",
  });
  return path ?? stop(`this needs Chrome or Chromium. Run: ${install}`);
}

/** For Playwright's `launch`. */
export const launchOptions = () => ({ executablePath: findChrome(), args: ["--disable-gpu"] });

/** The installed Firefox, if there is one. Set BLOCKSTEP_FIREFOX to choose another. */
export function findFirefox() {
  return [
    process.env.BLOCKSTEP_FIREFOX,
    ...["firefox", "firefox-esr"].map(which),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    `${process.env.PROGRAMFILES}\\Mozilla Firefox\\firefox.exe`,
  ].find((path) => path && existsSync(path));
}
