import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import { LANGUAGES } from "../../checker/languages/index.ts";
import { allImports, fileOf, wrongWay } from "../../scripts/lint/imports.mjs";

test("each language has just the parts that its row states", () => {
  for (const [id, { inPage, hasModels, hasHarness, repairPace }] of Object.entries(LANGUAGES)) {
    const parts = {
      local: true,
      "in-page": inPage,
      models: hasModels,
      harness: hasHarness,
      dialect: repairPace,
      mutants: repairPace,
    };
    for (const [part, isStated] of Object.entries(parts)) {
      const file = `checker/languages/${id}/${part}.ts`;
      assert.equal(existsSync(file), Boolean(isStated), file);
    }
  }
});

test("the lint refuses an import up a layer, and a circle of folders", () => {
  const down = ["www/a/one.ts", "checker/two.ts"];
  const up = ["src/js/one.ts", "checker/two.ts"];
  const circle = [
    ["www/a/one.ts", "www/b/deep/two.ts"],
    ["www/b/three.ts", "www/c/four.ts"],
    ["www/c/five.ts", "www/a/six.ts"],
  ];
  assert.deepEqual(wrongWay([down, up]), [up]);
  assert.deepEqual(wrongWay([down, ...circle]), circle);
  assert.deepEqual(wrongWay(circle.slice(1)), []);
});

test("the lint follows Rust's paths to their files, and refuses a ring of them", () => {
  const importer = "src/friends4/look.rs";
  assert.deepEqual(
    ["super::rules::Stacks", "crate::scene::Drawing", "std::cmp::Reverse"].map((path) =>
      fileOf(path, importer),
    ),
    ["src/friends4/rules.rs", "src/scene/mod.rs", undefined],
  );
  const back = ["src/friends4/rules.rs", importer];
  assert.deepEqual(wrongWay(allImports()), []);
  assert.deepEqual(wrongWay([...allImports(), back]), [back.toReversed(), back]);
});
