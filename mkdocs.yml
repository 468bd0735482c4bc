site_name: Tromino Gallery
site_url: !ENV [TROMINO_BASE_URL, null]
docs_dir: site
site_dir: public
use_directory_urls: false

theme:
  name: null
  custom_dir: templates/theme

plugins:
  - tromino
  - tromino-gallery:
      min_k: 1
      max_k: 6
      also: []

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - codehilite:
      guess_lang: false

# The theme has its own menu. This one is the manual's.
nav:
  - manual/index.md
  - manual/lecture.md
  - manual/figures.md
  - manual/notes.md
  - manual/publishing.md
  - manual/paths.md
  - manual/commands.md
  - manual/python.md
  - manual/classroom.md
  - manual/solve.md
  - manual/performance.md

not_in_nav: |
  *.md
