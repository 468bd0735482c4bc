"""What the lesson's pages need: names for their templates, files to publish, and illustrations."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tromino.draw import lessons
from tromino.gallery import listing

if TYPE_CHECKING:
    from tromino.gallery.pages import Site

TEMPLATE_NAMES = {"recursion_lines": listing.recursion_lines}
ILLUSTRATIONS = lessons.ILLUSTRATIONS


def files(site: "Site") -> dict[str, Callable[[], bytes]]:
    return {}
