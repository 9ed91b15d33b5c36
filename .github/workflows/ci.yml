name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      # The runner has a full Chrome, on which the tests are slower.
      - run: npm ci && npx playwright install --only-shell chromium
      - if: github.ref_type != 'tag'
        run: .ci/run
      - if: github.ref_type == 'tag'
        run: npm run test:all
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results
          path: test-results
          if-no-files-found: ignore

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: npm run package
      - run: gh release create "$GITHUB_REF_NAME" release/tercet.zip release/system.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
