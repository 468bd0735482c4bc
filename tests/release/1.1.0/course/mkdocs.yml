# Preview with `tromino serve`. Build into public/ with `tromino build`.
site_name: "My course"
site_dir: public
theme: tromino

plugins:
  - tromino
  - tromino-gallery:
      languages: [en, zh]
      # The gallery has every hole of the boards from 2^min_k to 2^max_k a side.
      min_k: 1
      max_k: 6
      # accent: "#00629b"
      # colors: ["#aaffcc", pink, gold]

# The pages to leave out. This is the manual of the software.
exclude_docs: |
  /manual/

# The menu has every page in docs/, and then tromino's. To choose it yourself:
# nav:
#   - course.md
#   - algorithm.md
#   - gallery/index.html
#   - viewer.md
#   - Library: https://example.edu/library/
