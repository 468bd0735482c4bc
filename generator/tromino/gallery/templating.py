"""The Jinja environment: the names and filters that the theme and the written pages may use."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

import jinja2
from markupsafe import Markup

from tromino.draw.picture import Picture, checked_picture
from tromino.draw.views import picture_scene
from tromino.figures import illustrations
from tromino.figures.catalogue import Figure
from tromino.files.bundled import TEMPLATES
from tromino.gallery import script_data, teaching
from tromino.gallery.content import MAX_K_ON_ONE_PAGE
from tromino.gallery.tables import stackable
from tromino.lesson import bugs, listing
from tromino.lesson.illustrations import example_runs
from tromino.model import tile_count
from tromino.phrases import table


def environment(theme: Sequence[str]) -> jinja2.Environment:
    made = jinja2.Environment(
        # Ours come first, so that a course can replace the theme's frame but not what is in it.
        loader=jinja2.FileSystemLoader([TEMPLATES, *theme, TEMPLATES / "theme"]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        optimized=False,  # Folding constants takes longer than it saves.
    )
    made.filters.update(
        thousands="{:,}".format,
        scrollable=_scrollable,
        unbroken=_unbroken,
        under=_under,
        stackable=stackable,
    )
    made.globals.update(
        Figure=Figure,
        Picture=Picture,
        checked_picture=checked_picture,
        picture_scene=picture_scene,
        illustrations=illustrations,
        tile_count=tile_count,
        phrases_of=table,
        max_k_on_one_page=MAX_K_ON_ONE_PAGE,
        function_lines=listing.function_lines,
        recursion_lines=listing.recursion_lines,
        lesson_programs=listing.PROGRAMS,
        program_html=listing.program_html,
        changed_lines=bugs.changed_lines,
        example_runs=example_runs,
        lecture_cards=teaching.lecture_cards,
        viewer_address=teaching.viewer_address,
        **script_data.TEMPLATE_NAMES,
    )
    return made


def _under(address: str, root: str) -> str:
    """A file of the site from a page at some depth. Any other address stays as it is."""
    return address if urlsplit(address).scheme or address.startswith("/") else root + address


def _unbroken(html: str) -> Markup:
    """Mark short code, which a browser would break after the dashes of `--hole`."""
    return Markup(re.sub(r"<code>(?=[^<\n]{1,24}</code>)", '<code class="short">', html))


def _scrollable(html: str) -> Markup:
    """Tables and code may scroll sideways, so the keyboard must be able to reach them."""
    html = re.sub(r"(?s)<table>.*?</table>", r'<div class="table" tabindex="0">\g<0></div>', html)
    return Markup(html.replace("<pre>", '<pre tabindex="0">'))
