"""How MkDocs learns of the plan: an empty page for each of ours, and an answer for each link."""

import posixpath
import re
from collections.abc import Callable
from urllib.parse import urlsplit

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import get_toc

from tromino.gallery.content import Content
from tromino.gallery.plan import HOME, Plan
from tromino.gallery.sources import page_path, source_name


def add(plan: Plan, files: Files, config: MkDocsConfig) -> None:
    """Add our pages. Links to any other path of ours now pass."""
    stubs: dict[str, File] = {}
    for path in plan.pages:
        name = plan.site.folder + source_name(path)
        if hidden := files.src_uris.get(name):
            files.remove(hidden)
        stub = File.generated(config, name, content="", inclusion=InclusionLevel.NOT_IN_NAV)
        stub.use_directory_urls = False  # The published paths end in .html.
        files.append(stubs.setdefault(path, stub))
    # MkDocs asks here about each link and each entry of `nav`. A list of our paths would have
    # thousands, and still lack the figures that are published only because a page links to them.
    known: Callable[[str], File | None] = files.get_file_from_path
    vars(files)["get_file_from_path"] = lambda name: known(name) or _file_at(name, plan, stubs)


def fill(page: Page, content: Content) -> None:
    """Tell a stub's page what MkDocs would have learnt from its Markdown."""
    page.meta.update(content.meta)
    page.toc = get_toc(content.headings)
    page.present_anchor_ids = set(re.findall(r'\sid="([^"]*)"', content.html))


def path_named(name: str, folder: str) -> str | None:
    """The path in the gallery's folder that a link or an entry of `nav` means.

    >>> [path_named(name, "t/") for name in ("t", "t/zh/", "t/viewer.md?k=4", "tea.md")]
    ['index.html', 'zh/index.html', 'viewer.html', None]
    """
    path = page_path(urlsplit(name).path)
    if not posixpath.splitext(path)[1] or f"{path}/" == folder:
        path = posixpath.join(path, HOME)
    return path.removeprefix(folder) if path.startswith(folder) else None


def _file_at(name: str, plan: Plan, stubs: dict[str, File]) -> File | None:
    folder = plan.site.folder
    if name.startswith("/") or ":" in name or (path := path_named(name, folder)) is None:
        return None
    after = re.sub(r"^[^?#]*", "", name)
    if path in stubs and not after and name.rstrip("/") != folder.rstrip("/"):
        return stubs[path]
    # Our theme's menu passes over a page that is left out. Another theme would link to it.
    if not (plan.has(path) or (path in plan.site.left_out and not folder)):
        return None
    file = File(name, None, "", False, dest_uri=folder + path)
    file.url += after
    return file
