// The packed package, installed outside the checkout.
import { execFileSync, execSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { serve } from "../../scripts/serve.mjs";
import { COLORS, countPixels, EXAMPLE, expect, playerOn, root, test } from "./fixtures.js";

test("it runs in Node and as a command, has exact types, and shows a player in a Vite app", async ({
  page,
  folder,
}) => {
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  write("package.json", '{ "type": "module" }');
  // It is built already, and a build would change dist/ under the other tests.
  execSync(`npm pack "${join(root, ".")}" --ignore-scripts --silent`, { cwd: folder });
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  execSync(`npm install --offline --silent --strict-allow-scripts ./${tarball}`, { cwd: folder });
  const installed = (name) => readFileSync(join(folder, "node_modules/blockstep", name), "utf8");
  const { scripts } = JSON.parse(installed("package.json"));
  expect(Object.keys(scripts).filter((name) => /^prepare$|install$/.test(name))).toEqual([]);
  for (const name of ["dist/NOTICES.txt", "dist/blockstep-cli.mjs"])
    expect(installed(name)).toMatch(/^acorn\n\nMIT License\n\nCopyright/m);

  write(
    "server.js",
    `import init, * as all from "blockstep";
    import "blockstep/player";
    import * as check from "blockstep/check";
    await init();
    const { counterexample } = await check.findCounterexample("friends4", () => 0);
    console.log(JSON.stringify([Object.keys(all), Object.keys(check), new all.Friends4("${EXAMPLE}").answer(), counterexample.board]));`,
  );
  expect(JSON.parse(node("server.js"))).toEqual([
    ["BlockGame", "Friends4", "default", "parse"],
    ["findCounterexample"],
    14,
    ["AA", "AA"],
  ]);

  const resolved = node(
    "-p",
    'require.resolve("blockstep/dist/blockstep.js") && require("blockstep/package.json").name',
    "--input-type=commonjs",
  );
  expect(resolved.trim()).toBe("blockstep");

  write("풀이.js", "function solution(m, n, board) { return 4; }");
  const replayed = execSync(
    "npx --offline blockstep replay 풀이.js --board AA/AA --json --html a.html",
    { cwd: folder, stdio: "pipe" },
  );
  expect(JSON.parse(replayed)).toMatchObject({ expected: 4, got: { text: "4" } });
  expect(readdirSync(folder)).toContain("a.html");

  write(
    "types.ts",
    `import { BlockGame, type Cell, Friends4, parse } from "blockstep";
    import { findCounterexample } from "blockstep/check";
    import "blockstep/player";
    const game: Friends4 = new Friends4(["AA"]);
    const squares: Cell[] | undefined = game.next_step()?.squares;
    // @ts-expect-error: Block Game has no falls
    new BlockGame([[0]]).next_step()?.falls;
    // @ts-expect-error: its rows are numbers
    new BlockGame(["AA"]);
    const parsed = parse("");
    if (parsed.puzzle === "blockgame") parsed.board[0][0].toFixed();
    document.createElement("blockstep-player").addEventListener("step", (event) => event.detail.score.toFixed());
    (await findCounterexample("friends4", () => 0)).counterexample?.expected.toFixed();`,
  );
  expect(
    node(
      join(root, "node_modules/typescript/bin/tsc"),
      "types.ts",
      "--strict",
      "--noEmit",
      "--module",
      "nodenext",
      "--target",
      "es2022",
    ),
  ).toBe("");

  write(
    "index.html",
    `<blockstep-player board="${EXAMPLE}"></blockstep-player><script type="module">
    import "blockstep/player";
    import init, { BlockGame } from "blockstep";
    init().then(() => (document.title = new BlockGame("100/111").answer()));</script>`,
  );
  await build({ root: folder, logLevel: "error" });
  const server = await serve(join(folder, "dist"));
  await page.goto(server.url);
  await expect(page).toHaveTitle("1");
  await expect.poll(() => countPixels(playerOn(page), COLORS.A)).toBeGreaterThan(1000);
  server.close();
});
