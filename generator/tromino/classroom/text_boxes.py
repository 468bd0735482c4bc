"""An answer that was typed into a course's text box, which saves it as HTML."""

import re

# Blackboard puts the HTML in a .txt file, so a file's name does not tell.
_HTML = re.compile(r"</(?:p|div|pre|span|td|table|body)>|<br ?/?>", re.IGNORECASE)
_BLOCKS = "p", "div", "pre", "li", "tr", "h1", "h2", "h3", "h4"


def as_typed(text: str) -> str:
    r"""The lines that a browser would show. Text that is not HTML is left as it is.

    >>> as_typed("<p>1&nbsp; -1</p><p>1 <b>1</b><br></p><p><br></p><table><tr><td>a<td>b")
    '1  -1\n1 1\n\na\tb'
    """
    if not _HTML.search(text):
        return text
    from lxml import etree

    parser = etree.HTMLParser(target=_Lines(), encoding="utf-8", huge_tree=True)
    return str(etree.fromstring(text.encode(errors="replace"), parser))


class _Lines:
    """What lxml's parser reports to. A no-break space marks a line that shows even if empty."""

    def __init__(self) -> None:
        self._open: list[tuple[str, list[str]]] = [("", [])]
        """Each element that has not ended yet, with the text that it has so far."""

    def start(self, tag: str, _attributes: object) -> None:
        self._open.append((tag, ["\xa0\n"] if tag == "br" else []))

    def data(self, text: str) -> None:
        tag, pieces = self._open[-1]
        if tag not in ("tr", "title", "style", "script"):  # A row shows only what its cells have.
            pieces.append(text)

    def end(self, tag: str) -> None:
        pieces = self._open.pop()[1]
        text = "\t".join(map(str.strip, pieces)) if tag == "tr" else "".join(pieces)
        text = text.replace("\n", "\xa0\n") if tag == "pre" else text
        self._open[-1][1].append(f"\n{text}\n" if tag in _BLOCKS else text)

    def close(self) -> str:
        lines = (line for line in "".join(self._open[0][1]).split("\n") if line.strip(" \t"))
        return "\n".join(line.replace("\xa0", " ").rstrip(" ") for line in lines)
