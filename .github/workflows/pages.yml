name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run has the one list of the programs that the tests need, under Debian's names.
    container: python:3.11-bookworm
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run

  # The site is built on Linux, so a failure here does not hold it back.
  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    continue-on-error: true
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install uv && uv pip install --system --editable ".[test]"
      - run: python -m playwright install chromium
      - run: python -m pytest -n auto

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install uv && uv pip install --system .
      - name: Find what is published, so that it stays
        env:
          PAGES_URL: ${{ steps.pages.outputs.base_url }}
          FETCH_SECONDS: 60
        run: |
          if git rev-parse --quiet --verify origin/tromino-published > /dev/null; then
            git show origin/tromino-published:manifest.json > last.json
            exit
          fi
          # Nothing is stored before this workflow's first deployment, so ask the site.
          url="${PAGES_URL%/}/figures/manifest.json"
          answer=$(curl --silent --show-error --location --max-time "$FETCH_SECONDS" --output last.json \
            --write-out '%{http_code} %{num_redirects} %{content_type}' "$url") || exit 1
          none='{"version": 1, "figures": []}'
          case "$answer" in
            # Refused, or sent on to a sign-in page: the site is private, or is not there yet.
            40[13]* | '200 '[1-9]*html*)
              history=$(git log -p -- .github/workflows)
              if [ -f published.json ]; then
                cp published.json last.json
              elif echo "$history" | grep '^+.*tromino build' | grep -v -e --published > /dev/null; then
                echo "Stopped: an older workflow may have published figures, and $url is private." \
                  "Save it from your browser as published.json, and commit that." >&2
                exit 1
              else
                echo "$none" > last.json
              fi ;;
            200*) ;;
            404* | 410*) echo "$none" > last.json ;;
            *) echo "Stopped, to keep the published figures: $url answered ${answer%% *}." >&2; exit 1 ;;
          esac
      - run: tromino build --out public --published last.json
        env:
          # A site_url in mkdocs.yml outranks this.
          TROMINO_BASE_URL: ${{ steps.pages.outputs.base_url }}
      - name: Store what is about to be published, on the branch tromino-published
        run: |
          rm -r public/.tromino
          last=$(git rev-parse --quiet --verify origin/tromino-published || true)
          blob=$(git hash-object -w public/figures/manifest.json)
          tree=$(printf '100644 blob %s\tmanifest.json\n' "$blob" | git mktree)
          commit=$(git -c user.name=tromino -c user.email=tromino@example.invalid \
            commit-tree -m "List the published figures" ${last:+-p "$last"} "$tree")
          git push --quiet origin "$commit:refs/heads/tromino-published"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
