publish:
  image: python:3.12
  variables:
    FETCH_SECONDS: "60"
  script:
    - python -m pip install uv && uv pip install --system -r requirements.txt
    # Fetch the live site's manifest, so that its figures stay published.
    - |
      url="${CI_PAGES_URL%/}/figures/manifest.json"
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
    - tromino build --out public --base-url "$CI_PAGES_URL" --keep live.json
  pages: true
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
