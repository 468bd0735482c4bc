"""What the site's scripts need from Python, as a script: file:// allows no `fetch`."""

import json
from typing import Any

from tromino.draw.picture import MAX_K_FOR_ALL_STEPS
from tromino.gallery.catalogue import Catalogue
from tromino.notes.snippets import DIALECTS, fill_template
from tromino.player.data import drawing_data, script_phrases

_SNIPPET_FIELDS = ("url", "file", "alt", "plain_alt", "pages")


def phrases_script(language: str) -> bytes:
    return _assignment("Tromino.data.phrases", script_phrases(language))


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
