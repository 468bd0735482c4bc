"""A Markdown extension that sets `$…$` and `$$…$$` as MathML, which needs no script or font."""

import html
import re
from functools import cache
from xml.etree import ElementTree

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor

from tromino.errors import BuildError
from tromino.gallery import mathml_core
from tromino.notes.hooks import plain_errors

# Pandoc's rule, which spares prices: no space just inside the signs, and no digit just after.
# By now Markdown has put \x02 where each piece of code was, and no formula spans one.
_CHARACTER = r"(?:[^$\\\x02]|\\[^\x02])"
FORMULA = (
    rf"\$\$(?P<display>{_CHARACTER}+)\$\$"
    rf"|\$(?!\s)(?P<inline>{_CHARACTER}+)(?<!\s)\$(?![0-9])"
)
# Code or a tag, which is passed over, or else a sign with a space on each side.
_SIGN_IN_PROSE = re.compile(
    r"(?s)<(pre|code|script|textarea)\b.*?</\1>|<[^>]*>|\s(?P<sign>[=+−×/≤≥])\s"
)
_AFTER_CODE_AND_BEFORE_ESCAPES = 185


def with_whole_formulas(page: str) -> str:
    """HTML in which no line ends inside a formula that was typed as plain text.

    >>> with_whole_formulas("So T(0) = O(1), and <code>t = 1</code>.")
    'So T(0)&nbsp;=&nbsp;O(1), and <code>t = 1</code>.'
    """
    return _SIGN_IN_PROSE.sub(lambda m: f"&nbsp;{m['sign']}&nbsp;" if m["sign"] else m[0], page)


class Formulas(Extension):
    def extendMarkdown(self, md: Markdown) -> None:
        md.ESCAPED_CHARS = [*md.ESCAPED_CHARS, "$"]
        formula = _Formula(rf"(?<!\\)(?:{FORMULA})", md)
        md.inlinePatterns.register(formula, "tromino-formula", _AFTER_CODE_AND_BEFORE_ESCAPES)


class _Formula(InlineProcessor):
    def handleMatch(self, m: re.Match[str], data: str) -> tuple[str, int, int]:  # type: ignore[override]
        with plain_errors():
            markup = mathml(m["display"] or m["inline"], display=bool(m["display"]))
        return self.md.htmlStash.store(markup), m.start(), m.end()


@cache
def mathml(latex: str, display: bool = False) -> str:
    """A formula's HTML. The span stops Markdown from taking `<math>` for a block."""
    # Its table of symbols is slow to load, and a site may have no formula.
    from latex2mathml.converter import convert_to_element

    def refusal(cause: str) -> BuildError:
        return BuildError(f"the formula ${latex}$ {cause}; mend it, or write \\$ for a dollar sign")

    bare = re.sub(r"(?s)\\.", "", latex)
    if bare.count("{") != bare.count("}"):
        raise refusal("has a brace with no partner")
    # The library knows this environment only by its other name.
    source = re.sub(r"(\\(?:begin|end))\{aligned\}", r"\1{align*}", latex)
    try:
        math = convert_to_element(source, display="block" if display else "inline")
    except Exception as error:  # The library's errors have no common class, and no words.
        raise refusal("is incomplete, or is not LaTeX") from error
    for element in math.iter():
        if element.tag == "mfrac" and len(element) != 2:
            raise refusal("has an incomplete fraction")
        if element.text:
            if re.fullmatch(r"\\[A-Za-z]+", element.text):
                raise refusal(f"has the unknown command {element.text}")
            # The library writes symbols as character references, and text as it came.
            element.text = html.unescape(element.text)
    mathml_core.restate(math)
    # A wide formula scrolls sideways, so the keyboard must be able to reach it.
    attributes = 'class="math display" tabindex="0"' if display else 'class="math"'
    return f"<span {attributes}>{ElementTree.tostring(math, 'unicode')}</span>"
