publish:
  image: python:3.12
  script:
    - python -m pip install -r requirements.txt
    - tromino build --out public --base-url "$CI_PAGES_URL"
  pages: true
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
