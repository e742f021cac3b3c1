name: Attach the builds to a release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run zip
      - run: npm pack
      - run: >-
          gh release create "$GITHUB_REF_NAME" --generate-notes
          blockstep-*.tgz blockstep-site.zip dist/blockstep-standalone.html dist/blockstep-cli.mjs
        env:
          GH_TOKEN: ${{ github.token }}
