"""Keep the macros' highlighted programs out of Markdown's way.

Each is thousands of tags, which Markdown and MkDocs would parse three times over to change nothing.
That would double the time of a preview's reload.
"""

import re
from collections.abc import Callable

MACROS = "programs", "recursion", "player"
_LISTING = re.compile(r"(?s)(<pre\b[^>]*><code\b[^>]*>)(.*?)(?=</code></pre>)")
_MARK = re.compile(r"tromino-listing-(\d+)-held")


class Listings:
    def __init__(self) -> None:
        self._held: list[str] = []

    def held_by(self, macro: Callable[..., str]) -> Callable[..., str]:
        """The macro, with a mark in place of each listing."""
        return lambda *given, **named: _LISTING.sub(self._hold, str(macro(*given, **named)))

    def _hold(self, listing: re.Match[str]) -> str:
        self._held.append(listing[2])
        return f"{listing[1]}tromino-listing-{len(self._held) - 1}-held"

    def restored(self, html: str) -> str:
        return _MARK.sub(lambda mark: self._held[int(mark[1])], html)
