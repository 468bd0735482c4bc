"""An answer that was typed into a course's text box, which saves it as HTML."""

import re

# Blackboard puts the HTML in a .txt file, so a file's name does not tell.
_HTML = re.compile(r"</(?:p|div|pre|table|body)>|<br ?/?>")
_BLOCKS = "p", "div", "pre", "li", "tr", "h1", "h2", "h3", "h4"


def as_typed(text: str) -> str:
    r"""The lines that a browser would show. Text that is not HTML is left as it is.

    >>> as_typed("<p>1&nbsp; -1</p><p>1 <b>1</b><br></p><p><br></p><table><tr><td>a<td>b")
    '1  -1\n1 1\n\na\tb'
    """
    if not _HTML.search(text):
        return text
    import lxml.html

    parser = lxml.html.HTMLParser(encoding="utf-8", huge_tree=True, remove_comments=True)
    page = lxml.html.document_fromstring(f"<body>{text}".encode(), parser)
    # A no-break space marks a line that shows even if it is empty, unlike one between two tags.
    for element in page.iter("br"):
        element.text = "\xa0\n"
    for element in list(page.iter("tr", "pre")):
        if element.tag == "tr":
            shown = "\t".join(cell.text_content().strip() for cell in element)
        else:
            shown = element.text_content().replace("\n", "\xa0\n")
        element.clear(keep_tail=True)
        element.text = shown
    for element in page.iter(*_BLOCKS):
        element.text, element.tail = f"\n{element.text or ''}", f"\n{element.tail or ''}"
    lines = (line for line in page.text_content().split("\n") if line.strip(" \t"))
    return "\n".join(line.replace("\xa0", " ").rstrip(" ") for line in lines)
