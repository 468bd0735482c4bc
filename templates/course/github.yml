# To turn this on, set Settings → Pages → Source to GitHub Actions.
name: Publish

on:
  push:
  workflow_dispatch:

permissions:
  contents: write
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
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - id: pages
        uses: actions/configure-pages@v6
      - run: python -m pip install uv && uv pip install --system -r requirements.txt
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
