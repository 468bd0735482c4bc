# To turn this on, set Settings → Pages → Source to GitHub Actions.
name: Publish

on:
  push:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install uv && uv pip install --system -r requirements.txt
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
