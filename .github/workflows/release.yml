name: Release

# Keeps a "Version packages" pull request up to date with the pending changesets.
# Merging it publishes, once the repository has an NPM_TOKEN secret.
on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: node scripts/setup.js
      - uses: changesets/action@v1
        with:
          version: pnpm exec changeset version
          publish: ${{ secrets.NPM_TOKEN && 'pnpm exec changeset publish' || '' }}
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
