"""Hand-written pages: the Jinja in their Markdown, and the figures that they link to."""

import re
from collections.abc import Iterator

import jinja2

from tromino.errors import BuildError, TrominoError
from tromino.figures import variants
from tromino.figures.catalogue import Figure, figure_at
from tromino.gallery.site import Site

LITERAL_FOLDER = "manual/"
"""Its pages quote templates and workflows, so their braces are left alone."""
_FIGURE_LINK = re.compile(r"""(?:\]\(|\]: *|=["'])(?:\.{1,2}/)*figures/(k\d+/[\w-]+\.\w+)""")


def expand(markdown: str, source: str, path: str, site: Site) -> str:
    """A page's Markdown, with the macros of `templates/pages/macros.html` filled in."""
    if source.startswith(LITERAL_FOLDER) or not ("{{" in markdown or "{%" in markdown):
        return markdown
    context = site.context(path)
    macros = site.environment.get_template("pages/macros.html").make_module(context)
    context |= {name: macro for name, macro in vars(macros).items() if not name.startswith("_")}
    if "facts" in markdown:
        context["facts"] = variants.facts()
    environment = site.environment.overlay(
        loader=jinja2.DictLoader({source: markdown}),
        autoescape=False,
        trim_blocks=False,
        # Markdown has its own use for "{#".
        comment_start_string="{##",
        comment_end_string="##}",
    )
    try:
        return environment.get_template(source).render(context)
    except (jinja2.TemplateError, TrominoError, TypeError) as error:
        raise BuildError(f"{source}: {error}") from error


def linked_figures(markdown: str) -> Iterator[Figure]:
    """The figures that a page links to. Each is published, whatever the rules give."""
    return filter(None, map(figure_at, _FIGURE_LINK.findall(markdown)))
