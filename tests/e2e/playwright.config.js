import { defineConfig } from "@playwright/test";
import { launchOptions } from "../../scripts/setup/browser.mjs";

export default defineConfig({
  outputDir: "../../target/playwright",
  reporter: [["list"], ["./summary.js"]],
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: launchOptions(), locale: "en-US", viewport: { width: 1280, height: 720 } },
});
