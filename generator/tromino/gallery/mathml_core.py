"""Restate latex2mathml's MathML 3 in MathML Core and CSS, since Chromium knows only those."""

import unicodedata
from contextlib import suppress
from xml.etree.ElementTree import Element

_LINE = "0.06em solid"
_STRIKES = {
    "updiagonalstrike": "to bottom right",
    "downdiagonalstrike": "to top right",
    "horizontalstrike": "to bottom",
}
_TEXT_STYLES = {
    "bold": "font-weight: bold",
    "italic": "font-style: italic",
    "monospace": "font-family: monospace",
    "sans-serif": "font-family: sans-serif",
}


def restate(math: Element) -> None:
    for element in list(math.iter()):
        if element.get("mathvariant", "normal") != "normal":
            _set_variant(element, element.attrib.pop("mathvariant"))
        if element.tag == "menclose":
            _enclose(element, element.attrib.pop("notation", "box").split())
        if element.tag == "mtable":
            _rule(element)


def _style(element: Element, declaration: str) -> None:
    element.set("style", "; ".join(filter(None, [element.get("style"), declaration])))


def _set_variant(element: Element, variant: str) -> None:
    if element.tag == "mtext" and variant in _TEXT_STYLES:
        _style(element, _TEXT_STYLES[variant])
    elif element.text:
        element.text = "".join(_letter(char, variant) for char in element.text)


def _letter(char: str, variant: str) -> str:
    """Unicode's own character for a letter or a digit in a mathematical alphabet, if it has one.

    >>> _letter("a", "bold"), _letter("N", "double-struck"), _letter("+", "bold")
    ('𝐚', 'ℕ', '+')
    """
    # "LATIN SMALL LETTER A" becomes "MATHEMATICAL BOLD SMALL A".
    words = unicodedata.name(char, "").split()
    letter = " ".join(word for word in words if word not in ("LATIN", "GREEK", "LETTER"))
    alphabet = variant.replace("bold-", "bold ").replace("-italic", " italic").upper()
    # A few letters, such as ℕ and ℭ, were in Unicode before their alphabets.
    older = alphabet.replace("FRAKTUR", "BLACK-LETTER")
    for name in f"MATHEMATICAL {alphabet} {letter}", f"{older} {letter}":
        with suppress(KeyError):
            return unicodedata.lookup(name)
    return char


def _enclose(element: Element, notations: list[str]) -> None:
    element.tag = "mrow"
    if "box" in notations:
        _style(element, f"border: {_LINE}; padding: 0.2em")
    line = "transparent calc(50% - 1px), currentColor 50%, transparent calc(50% + 1px)"
    strikes = [f"linear-gradient({_STRIKES[n]}, {line})" for n in notations if n in _STRIKES]
    if strikes:
        _style(element, f"background: {', '.join(strikes)}; print-color-adjust: exact")


def _rule(table: Element) -> None:
    """A table's lines and alignment, on its cells."""
    under, after = (table.attrib.pop(name, "none").split() for name in ("rowlines", "columnlines"))
    for r, row in enumerate(table):
        for c, cell in enumerate(row):
            # The last value of each list stands for the rest.
            if r < len(table) - 1 and under[min(r, len(under) - 1)] != "none":
                _style(cell, f"border-bottom: {_LINE}")
            if c < len(row) - 1 and after[min(c, len(after) - 1)] != "none":
                _style(cell, f"border-right: {_LINE}")
            if (side := cell.get("columnalign")) in ("left", "right"):
                # Chromium moves a cell's formula only for its own spelling.
                _style(cell, f"text-align: {side}; text-align: -webkit-{side}")
