# Tests, builds and publishes the site to GitHub Pages. docs/deploy.md has the set-up.
name: Pages

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: read
      pages: read
    steps:
      # First, since it fails if Pages is switched off.
      - id: pages
        if: github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - uses: actions/checkout@v7
      # With micromamba on PATH, the scripts download most tools instead of compiling them.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
          micromamba-binary-path: ${{ runner.temp }}/bin/micromamba
      - run: echo "$RUNNER_TEMP/bin" >> "$GITHUB_PATH"
      - uses: actions/cache@v6
        with:
          path: ~/.cache/palpite
          key: tools-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock') }}
      # Cargo rebuilds the project's own crates after any checkout, so this saves the dependencies.
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cargo/registry
            target
          key: rust-${{ hashFiles('scripts/lib/tools.sh', 'Cargo.lock', 'Cargo.toml', '.cargo/config.toml') }}
      - run: .ci/run
        env:
          # The runner's ChromeDriver matches its Chrome.
          CHROMIUM: google-chrome
      - run: scripts/build
        env:
          RAND_URL: ${{ vars.RAND_URL }}
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.event_name != 'pull_request'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
