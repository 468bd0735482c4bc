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
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    # The site is built on Linux, so only a failure there holds it back.
    continue-on-error: ${{ matrix.os != 'ubuntu-latest' }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: python -m pip install uv && uv pip install --system --editable ".[test]"
      - run: python -m playwright install --with-deps chromium
      - name: Install LaTeX, pandoc and fonts, and allow no skipped test
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -q
          sudo apt-get install -qy --no-install-recommends fonts-dejavu-core fonts-wqy-microhei \
            texlive-latex-base texlive-latex-recommended texlive-pictures pandoc
          echo TROMINO_NO_SKIP=1 >> "$GITHUB_ENV"
      - run: python -m pytest -n auto
      - if: runner.os == 'Linux'
        run: make lint

  publish:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install uv && uv pip install --system .
      - name: Fetch the live site's manifest, so that its figures stay published
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
          FETCH_SECONDS: 60
        run: |
          url="${BASE_URL%/}/figures/manifest.json"
          answer=$(curl --silent --show-error --location --max-time "$FETCH_SECONDS" --output live.json \
            --write-out '%{http_code} %{num_redirects} %{content_type}' "$url") || exit 1
          case "$answer" in
            # Refused, not found, or sent on to a sign-in page.
            40[134]* | 410* | '200 '[1-9]*html*)
              echo "No figures to keep: $url is private, or is not there yet."
              echo '{"version": 1, "figures": []}' > live.json ;;
            200*) ;;
            *) echo "Stopped, to keep the published figures: $url answered ${answer%% *}." >&2; exit 1 ;;
          esac
      - run: tromino build --out public --base-url "$BASE_URL" --keep live.json
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: public
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
