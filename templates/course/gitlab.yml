publish:
  image: python:3.12
  resource_group: pages
  variables:
    FETCH_SECONDS: "60"
    GIT_DEPTH: "0"
  script:
    - python -m pip install uv && uv pip install --system -r requirements.txt
    # Find what is published, so that it stays. It is stored in the project's package registry.
    - |
      store="$CI_API_V4_URL/projects/$CI_PROJECT_ID/packages/generic/tromino-published/1/manifest.json"
      stored=$(curl --silent --show-error --location --max-time "$FETCH_SECONDS" --output last.json \
        --write-out '%{http_code}' --user "gitlab-ci-token:$CI_JOB_TOKEN" "$store") || exit 1
      if [ "$stored" = 404 ]; then
        # Nothing is stored before this workflow's first deployment, so ask the site.
        url="${CI_PAGES_URL%/}/figures/manifest.json"
        answer=$(curl --silent --show-error --location --max-time "$FETCH_SECONDS" --output last.json \
          --write-out '%{http_code} %{num_redirects} %{content_type}' "$url") || exit 1
        none='{"version": 1, "figures": []}'
        case "$answer" in
          # Refused, or sent on to a sign-in page: the site is private, or is not there yet.
          40[13]* | '200 '[1-9]*html*)
            history=$(git log -p -- "${CI_CONFIG_PATH:-.gitlab-ci.yml}")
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
      elif [ "$stored" != 200 ]; then
        echo "Stopped, to keep the published figures: the package registry answered $stored." >&2
        exit 1
      fi
    # A site_url in mkdocs.yml outranks this address, which is never a custom domain.
    - TROMINO_BASE_URL="$CI_PAGES_URL" tromino build --out public --published last.json
    # Store what is about to be published.
    - |
      rm -r public/.tromino
      if [ "$stored" = 404 ] || ! cmp -s last.json public/figures/manifest.json; then
        curl --silent --show-error --fail --max-time "$FETCH_SECONDS" \
          --user "gitlab-ci-token:$CI_JOB_TOKEN" --upload-file public/figures/manifest.json "$store"
      fi
  pages: true
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
