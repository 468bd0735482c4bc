"""What the site's scripts need from Python, as a script: file:// allows no `fetch`."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup

from tromino.draw.palette import DARK_PAPER
from tromino.draw.picture import VIEWS, Picture
from tromino.draw.styles import STYLES
from tromino.export import tex, tikz
from tromino.figures.catalogue import Catalogue
from tromino.gallery.languages import folder_of
from tromino.gallery.site import Site
from tromino.notes.snippets import DIALECTS, fill_template
from tromino.player.any_size import any_size_data
from tromino.player.data import (
    CHOICE_OPTIONS,
    COLOUR_OPTIONS,
    PALETTES,
    VIEWER_KS,
    drawing_data,
    script_phrases,
)
from tromino.player.page import embed_html

_SNIPPET_FIELDS = ("url", "file", "alt", "plain_alt", "pages", "source")
# The search behind the hints takes boards up to 16 wide.
_PUZZLE_KS = (2, 3, 4)

TEMPLATE_NAMES = {
    "styles": STYLES,
    "views": VIEWS,
    "dialects": DIALECTS,
    "viewer_ks": VIEWER_KS,
    "puzzle_ks": _PUZZLE_KS,
    "palettes": PALETTES,
    "colour_options": COLOUR_OPTIONS,
    "choice_options": CHOICE_OPTIONS,
    "dark_paper": DARK_PAPER,
}


def files(site: Site) -> dict[str, Callable[[], bytes]]:
    return {
        **{f"{folder_of(each)}embed.html": partial(_embed, each, site) for each in site.languages},
        **{f"assets/phrases-{each}.js": partial(_phrases, each) for each in site.languages},
        **{f"assets/any-size-{each}.js": partial(_any_size, each) for each in site.languages},
    }


def _phrases(language: str) -> bytes:
    return assignment("Tromino.data.phrases", script_phrases(language))


def _any_size(language: str) -> bytes:
    return assignment("Tromino.data.anySize", any_size_data(language))


def _embed(language: str, site: Site) -> bytes:
    styles = {name: each.inks for name, each in _samples(site.catalogue).items()}
    accent = site.environment.get_template("accent.html").render(site=site)
    return embed_html(language, styles, Markup(accent)).encode()


def _samples(catalogue: Catalogue) -> dict[str, Picture]:
    """A picture in each style, in the site's colours."""
    return {name: Picture(1, (0, 0), name).in_colors(catalogue.colors) for name in STYLES}


def data_script(catalogue: Catalogue, base_url: str | None) -> bytes:
    samples = _samples(catalogue)
    data = {
        "baseUrl": base_url,
        **drawing_data({name: each.inks for name, each in samples.items()}),
        "ownColors": {name: each.colors for name, each in samples.items() if each.colors},
        "puzzleKs": _PUZZLE_KS,
        "published": {
            "ks": list(catalogue.ks),
            "rules": [rule._asdict() for rule in catalogue.rules],
            "extras": [figure.path for figure in catalogue.extra_figures()],
        },
        "dialects": {name: _dialect(name) for name in DIALECTS},
        "tikz": {
            "maxCorners": tikz.MAX_CORNERS,
            "naturalLimit": tikz.NATURAL_LIMIT,
            "linesAPath": tikz.LINES_A_PATH,
            "escapes": tikz.KEPT_APART,
            "needsCtex": tex.NEEDS_CTEX,
        },
    }
    return assignment("window.Tromino", {"data": data})


def assignment(name: str, value: object) -> bytes:
    """A script that gives `name` a value."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    # The byte-order mark outranks whatever encoding a server declares.
    return f"{name} = {text};\n".encode("utf-8-sig")


def _dialect(name: str) -> dict[str, Any]:
    """A snippet's templates, with marks for the script to fill."""
    dialect = DIALECTS[name]
    marks = {field: f"@@{field}@@" for field in _SNIPPET_FIELDS} | {"caption": ""}
    still: dict[str, Any] = {**marks, "pages": 0}
    templates = {
        "published": fill_template(name, **still),
        "made": fill_template(name, **still | {"url": ""}),
    }
    if dialect.escapes is tex.ESCAPES:
        templates["tikz"] = fill_template(name, **still | {"url": "", "format": "tex"})
    return {
        # Without its overlays, a slide takes whatever LaTeX does.
        "formats": DIALECTS["latex"].formats if dialect.all_steps else dialect.formats,
        "overlays": dialect.all_steps,
        "links": dialect.links,
        "escapes": dialect.escapes,
        "templates": templates
        | ({"paged": fill_template(name, **marks)} if dialect.all_steps else {}),
    }
