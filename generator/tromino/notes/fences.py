"""The `tromino` fences of a Markdown page.

Whether an indented fence is an example in code or a figure in a list depends on the other
extensions. So each stands aside for a token, and where the token comes out decides.
"""

import html
import re
from collections.abc import Sequence
from html.parser import HTMLParser
from typing import NamedTuple

# The lead is what puts a line inside a quotation, a list or an admonition.
_OPENING = re.compile(
    r"(?P<lead>(?:[ \t>]|(?:[-*+:]|\d+[.)])[ \t])*)(?P<fence>`{3,}(?=[^`]*$)|~{3,})(?P<info>.*)"
)
# As in ```tromino, ```{.tromino #fig-a}, ```{#fig-a .tromino} and ```tromino {: #fig-a }.
_OURS = re.compile(r"(?:\{\s*(?P<id>#\S+\s+)?)?\.?tromino(?![\w-])\s*(?:\{:?)?(?P<more>.*?)\}?")
_UNDERLINE = re.compile(r"[ \t>]*[-=]+\s*")
_VERBATIM = {"pre", "code", "script", "style", "textarea"}


class Fence(NamedTuple):
    start: int
    """The index of the opening fence's line."""
    end: int
    """The index of the line after the block."""
    lead: str
    body: str
    closed: bool
    attributes: list[str]
    """The other words on the opening fence, such as "#fig-a"."""
    source: str

    @property
    def token(self) -> str:
        """A word that stands for the fence while Markdown is rendered."""
        return f"trominoblock{self.start}x"


def with_tokens(lines: list[str], fences: Sequence[Fence]) -> list[str]:
    lines = lines.copy()
    for fence in reversed(fences):
        # At the margin, blank lines part the token from its neighbours. In a list they'd end it.
        stand_in = [fence.lead + fence.token] if fence.lead else ["", fence.token, ""]
        if fence.lead and _UNDERLINE.fullmatch("".join(lines[fence.end : fence.end + 1])):
            stand_in.append(re.sub(r"[^>]", " ", fence.lead))  # Or the token would be a heading.
        lines[fence.start : fence.end] = stand_in
    return lines


def with_source(page: str, fence: Fence, is_code: bool) -> str:
    """Put back a fence that turned out to be quoted."""
    source = html.escape(fence.source, quote=False) if is_code else fence.source
    page = page if fence.lead else page.replace(f"\n{fence.token}\n", fence.token)
    before, found, after = page.partition(fence.token)
    margin = re.search(r"(?:[ \t]|&gt;)*$", before.rpartition("\n")[2])
    return (
        before + source.replace("\n", f"\n{margin[0] if margin else ''}") + after if found else page
    )


def is_in_a_figure(page: str, token: str) -> bool:
    """Whether an extension such as pymdownx.blocks.caption has made a figure of the token."""
    opening = r"<figure[^>]*>\s*(?:<figcaption(?s:(?!</figcaption>).)*</figcaption>\s*)?"
    return re.search(rf"{opening}<p>{token}</p>", page) is not None


def with_figure(page: str, token: str, figure: str) -> str:
    """Put a figure where its token is. A figure may not be inside a paragraph."""
    before, _, after = page.partition(token)
    opened = max(before.rfind("<p>"), before.rfind("<p "))
    if opened > before.rfind("</p>"):
        before, after = before.rstrip(), after.lstrip()
        before = before.removesuffix("<p>") if before.endswith("<p>") else f"{before}</p>"
        after = after.removeprefix("</p>") if after.startswith("</p>") else f"<p>{after}"
    return before + figure + after


def fences_in(lines: list[str]) -> list[Fence]:
    fences = []
    at = 0
    while at < len(lines):
        start, at = at, at + 1
        if not (opening := _OPENING.fullmatch(lines[start].rstrip())):
            continue
        lead, fence = opening["lead"], opening["fence"]
        # A fence whose indent is far from the opening one's belongs to something else.
        indent = len(lead.expandtabs(4))
        closing = re.compile(rf"[ \t>]{{{max(0, indent - 3)},{indent + 3}}}{fence}{fence[0]}*\s*")
        end = next(
            (n for n in range(at, len(lines)) if closing.fullmatch(lines[n].expandtabs(4))), None
        )
        stop = (end or start) + 1
        if ours := _OURS.fullmatch(opening["info"].strip()):
            margin = re.compile(rf"^[ \t>]{{0,{len(lead)}}}")
            inside = [margin.sub("", line).rstrip("\r") for line in lines[at:stop]]
            body, source = "\n".join(inside[:-1]), "\n".join([opening.string[len(lead) :], *inside])
            attributes = f"{ours['id'] or ''} {ours['more']}".split()
            fences.append(Fence(start, stop, lead, body, end is not None, attributes, source))
        at = stop
    return fences


class PageText(HTMLParser):
    """A page's ordinary text, and its code. Comments and scripts are in neither."""

    def __init__(self, page: str) -> None:
        super().__init__()
        self.prose = self.code = ""
        self._open: list[str] = []
        self.feed(page)
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._open += [tag] * (tag in _VERBATIM)

    def handle_endtag(self, tag: str) -> None:
        if tag in self._open:
            self._open.remove(tag)

    def handle_data(self, data: str) -> None:
        if not self._open:
            self.prose += data
        elif "code" in self._open:
            self.code += data
