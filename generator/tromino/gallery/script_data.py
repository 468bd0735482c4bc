"""What the site's scripts need from Python, as a script: file:// allows no `fetch`."""

import json
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from tromino.draw.picture import MAX_K_FOR_ALL_STEPS
from tromino.draw.styles import STYLES
from tromino.gallery.catalogue import Catalogue
from tromino.notes.snippets import DIALECTS, fill_template
from tromino.phrases import LANGUAGES, table
from tromino.player.data import VIEWER_KS, drawing_data, script_phrases

if TYPE_CHECKING:
    from tromino.gallery.pages import Site

_SNIPPET_FIELDS = ("url", "file", "alt", "plain_alt", "pages")


TEMPLATE_NAMES = {"styles": STYLES, "dialects": DIALECTS, "viewer_ks": VIEWER_KS}


def files(site: "Site") -> dict[str, Callable[[], bytes]]:
    # Not until it is written is the catalogue whole: the pages add the figures that they use.
    return {
        "assets/data.js": lambda: data_script(site.catalogue, site.base_url),
        **{f"assets/phrases-{each}.js": partial(phrases_script, each) for each in LANGUAGES},
    }


def phrases_script(language: str) -> bytes:
    return _assignment("Tromino.data.phrases", script_phrases(language) | table("puzzle", language))


def data_script(catalogue: Catalogue, base_url: str | None) -> bytes:
    data = {
        "baseUrl": base_url,
        **drawing_data(),
        "maxKForAllSteps": MAX_K_FOR_ALL_STEPS,
        "published": {
            "ks": list(catalogue.ks),
            "rules": [rule._asdict() for rule in catalogue.rules],
            "extras": [figure.path for figure in catalogue.extra_figures()],
        },
        "dialects": {name: _dialect(name) for name in DIALECTS},
    }
    return _assignment("window.Tromino", {"data": data})


def _assignment(name: str, value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    # The byte-order mark outranks whatever encoding a server declares.
    return f"{name} = {text};\n".encode("utf-8-sig")


def _dialect(name: str) -> dict[str, Any]:
    """A snippet's template with marks for the script to fill, for a published file and a local."""
    dialect = DIALECTS[name]
    marks = {field: f"@@{field}@@" for field in _SNIPPET_FIELDS} | {"caption": ""}
    return {
        "format": dialect.formats[0],
        "allSteps": dialect.all_steps,
        "escapes": dialect.escapes,
        "published": fill_template(name, **marks),
        "local": fill_template(name, **marks | {"url": ""}),
    }
