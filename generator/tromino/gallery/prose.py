"""The Jinja in a written page's Markdown."""

import re
import traceback
from typing import Any

import jinja2

from tromino.errors import BuildError, TrominoError
from tromino.figures import variants
from tromino.gallery.formulas import FORMULA
from tromino.gallery.languages import split

LITERAL_FOLDER = "manual/"
"""Its pages quote templates and workflows, so their braces are left alone."""
# Code, a formula, or an initializer of numbers alone, such as {{0}} or {{1,2}}.
_LITERAL = re.compile(rf"(?s)(?P<fence>`+|~{{3,}}).*?(?P=fence)|{FORMULA}|\{{\{{-?\d[\d, -]*\}}\}}")


def expand(markdown: str, source: str, whole: str, context: dict[str, Any]) -> str:
    """A page's Markdown, with the macros of `templates/pages/macros.html` filled in.

    `source` is its file's name, and `whole` that file's text, front matter and all.
    """
    if split(source)[1].startswith(LITERAL_FOLDER) or not ("{{" in markdown or "{%" in markdown):
        return markdown
    usual: jinja2.Environment = context["site"].environment
    macros = vars(usual.get_template("pages/macros.html").make_module(context))
    context = context | {name: macro for name, macro in macros.items() if not name.startswith("_")}
    if "facts" in markdown:
        context["facts"] = variants.facts()
    environment = usual.overlay(
        loader=jinja2.DictLoader({source: markdown}),
        autoescape=False,
        trim_blocks=False,
        # Markdown has its own use for "{#".
        comment_start_string="{##",
        comment_end_string="##}",
    )
    try:
        return environment.get_template(source).render(context)
    except Exception as error:  # An expression may fail in any way that Python can: {{ 1 / 0 }}.
        place = source
        if line := _line_of(error):
            # The front matter has been taken off the top.
            above = whole.count("\n") - markdown.count("\n")
            place = f"{source}:{line + max(above, 0)}"
        if isinstance(error, TrominoError):
            raise BuildError(f"{place}: {error}") from error
        raise BuildError(
            f"{place}: {error}. Jinja reads {{{{ and {{% in a page as its own; if they are text, "
            "put them in backticks, or between {% raw %} and {% endraw %}"
        ) from error


def _line_of(error: Exception) -> int | None:
    """Jinja puts a template's lines in the traceback. The page is the one that has no file."""
    frames = traceback.extract_tb(error.__traceback__)
    return next((f.lineno for f in frames if f.filename in ("<template>", "<unknown>")), None)


def with_literal_code(markdown: str) -> str:
    """Keep Jinja out of a page's code and formulas, where it would make `{{0}}` into `0`."""

    def shield(found: re.Match[str]) -> str:
        return re.sub(r"\{[{%]", lambda braces: f"{{{{ '{braces[0]}' }}}}", found[0])

    if re.search(r"\{%-?\s*raw\b", markdown):
        return markdown  # Jinja is kept out already.
    return _LITERAL.sub(shield, markdown)
