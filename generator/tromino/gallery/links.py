"""Check every link and image of a built site. MkDocs checks only Markdown's, and only aloud."""

import posixpath
import re
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

from lxml import etree

from tromino.errors import BuildError
from tromino.figures.catalogue import Figure, figure_at
from tromino.files.output import files_below

NOT_FOUND_PAGE = "404.html"
_ADDRESSES = {"href", "src", "poster", "data", "action", "xlink:href"}
_WITH_LINKS = ".html", ".css"
_CSS_URL = re.compile(r"""url\(\s*["']?([^"')]+)""")
_PAGE_LINK = re.compile(r'(?s)(<a\s(?:[^>]*\s)?href="([^"?#]*\.html)[^>]*>)(.*?)</a>')
_QUERY = re.compile(r"^([^?#]*)\?[^#]*")
_SHOWN = 5


class _Page:
    """What lxml's parser reports to. Python's own would take a twentieth of the build."""

    def __init__(self) -> None:
        self.links: dict[str, None] = {}
        self.anchors = {"", "top"}

    def close(self) -> None:
        pass

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        for name, value in attributes.items():
            if name in _ADDRESSES:
                self.links[value.strip()] = None
            elif name == "srcset":
                self.links.update(dict.fromkeys(re.findall(r"([^\s,]\S*[^\s,])[^,]*", value)))
            elif name == "style":
                self.links.update(dict.fromkeys(_CSS_URL.findall(value)))
            elif name == "id" or (name == "name" and tag == "a"):
                self.anchors.add(value)


def without_links(html: str, page: str, left_out: Collection[str]) -> str:
    """One of the package's pages, less its links to the pages that a site leaves out."""

    def unlink(link: re.Match[str]) -> str:
        tag, address, words = link.groups()
        if (found := _target(page, address, None)) and found[0] in left_out:
            # A button's words mean nothing alone. A script may want the id, and unset `hidden`.
            if re.search(r' id=| class="[^"]*\bbutton\b', tag):
                return re.sub(r'href="[^"]*"', 'style="display: none"', tag) + f"{words}</a>"
            return words
        return link[0]

    return _PAGE_LINK.sub(unlink, html) if left_out else html


class Pages:
    """The finished pages and style sheets of a site. Each is parsed once, when it is needed."""

    def __init__(self, site: Path) -> None:
        self.site = site
        self._parsed: dict[str, _Page] = {}

    def __getitem__(self, name: str) -> _Page:
        if name not in self._parsed:
            page, content = self._parsed.setdefault(name, _Page()), (self.site / name).read_bytes()
            if name.endswith(".css"):
                page.links = dict.fromkeys(_CSS_URL.findall(content.decode("utf-8", "replace")))
            elif content.strip():
                parser = etree.HTMLParser(target=page, encoding="utf-8", huge_tree=True)
                etree.fromstring(content, parser)
        return self._parsed[name]

    def linked_figures(self, folder: str, site_url: str | None) -> Iterator[Figure]:
        """The figures in the gallery's `folder` that any page links to, whoever wrote the link."""
        address, targets = re.compile(rf"(?:^|/){re.escape(folder)}figures/(k\d+/[^/]+)$"), set()
        for name in files_below(self.site):
            is_page = name.endswith(_WITH_LINKS) and not name.startswith(".")
            if is_page and b"figures/k" in (self.site / name).read_bytes():
                links = (link for link in self[name].links if "figures/k" in link)
                targets |= {_target(name, link, site_url) for link in links}
        paths = {path for target in targets if target for path in address.findall(target[0])}
        return filter(None, map(figure_at, paths))


def check_links(
    pages: Pages, base_url: str | None, own: Collection[str] = (), skipped: Collection[str] = ()
) -> None:
    """Fail unless every link within the site leads to a file, and to its anchor if it has one.

    A site's `own` page need not have the anchors of the package's page that it replaces.
    """
    # A set of names, not the disk, which may ignore case where the web host will not.
    files = dict.fromkeys(files_below(pages.site))
    broken: list[str] = []
    for name in (each for each in files if each.endswith(_WITH_LINKS) and each not in skipped):
        for link in pages[name].links:
            if (found := _target(name, link, base_url)) is None:
                continue
            target, anchor = found
            if target not in files:
                target = posixpath.normpath(f"{target}/index.html")
            is_checked = anchor and target.endswith(".html") and (name in own or target not in own)
            if target not in files or (is_checked and anchor not in pages[target].anchors):
                broken.append(f"{link} in {name}")
    if broken:
        more = f", and {len(broken) - _SHOWN} more" if len(broken) > _SHOWN else ""
        raise BuildError(
            f"broken link: {', '.join(broken[:_SHOWN])}{more}; "
            "point each at a file of the site, by a relative path"
        )


def _target(page: str, link: str, base_url: str | None) -> tuple[str, str] | None:
    """The path and anchor that a link asks for, or None if it leads out of the site."""
    folder = page.rpartition("/")[0]
    # Only the 404 page, which is shown at any depth, may start from the host's root.
    roots = [base_url, page == NOT_FOUND_PAGE and urlsplit(base_url or "/").path]
    for root in roots:
        if root and link.startswith(root) and not link.startswith("//"):
            folder, link = "", f"./{link.removeprefix(root)}"
    if (found := _followed(folder, _QUERY.sub(r"\1", link))) is None:
        return None
    return found[0] or page, found[1]


@lru_cache(maxsize=1024)
def _followed(folder: str, link: str) -> tuple[str, str] | None:
    """The pages of a folder share many links, so each is worked out once."""
    try:
        parts = urlsplit(link)
    except ValueError:
        return link, ""
    if parts.scheme or parts.netloc:
        return None
    path = parts.path and posixpath.normpath(posixpath.join(folder, unquote(parts.path)))
    return path, unquote(parts.fragment)
