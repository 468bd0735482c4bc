"""Which written pages a site has: a course's own, and the package's wherever it has none."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions

from tromino.files import bundled
from tromino.files.output import files_below
from tromino.gallery.languages import folder_of, section_of, split
from tromino.phrases import SOURCE_LANGUAGE

HOME = "index.html"
_MANUAL = "manual/"
_PACKAGED = bundled.ROOT / "site"


class Sources(NamedTuple):
    """Each is a set of published paths."""

    own: set[str]
    """The files that are the site's and not the package's."""
    left_out: set[str]
    forwards: dict[str, str]
    """Pages that only lead on, and where to."""


@cache
def packaged_pages() -> list[str]:
    return [name for name in files_below(_PACKAGED) if name.endswith(".md")]


def gather(files: Files, config: MkDocsConfig, languages: Sequence[str], course: bool) -> Sources:
    """Give a course the package's pages, and leave out those of other languages.

    A page that is left out stays in `files`, excluded, so that MkDocs still resolves links to it.
    """
    # In a checkout, docs_dir holds the package's pages themselves.
    in_checkout = () if course else packaged_pages()
    ours = [file for file in files if file.src_uri in in_checkout]
    own = _published(files) - {file.dest_uri for file in ours}
    if course:
        ours = [
            File(name, str(_PACKAGED), config.site_dir, use_directory_urls=False)
            for name in packaged_pages()
            if name not in files.src_uris
        ]
        set_exclusions(ours, config)
        for file in ours:
            if file.inclusion.is_in_nav():
                file.inclusion = InclusionLevel.NOT_IN_NAV
            files.append(file)
    # The manual's one translated page goes with its first: `exclude_docs: /manual/` means both.
    has_manual = any(f.dest_uri == _MANUAL + HOME and not f.inclusion.is_excluded() for f in ours)
    forwards = {}
    english = SOURCE_LANGUAGE in languages
    for file in ours:
        language, name = split(file.dest_uri)
        # With no English, the course's pages at the top are in the language that remains.
        if not english and language == languages[0] and name in own and file.dest_uri not in own:
            forwards[file.dest_uri] = name
        unwanted = language not in languages and not file.src_uri.startswith(_MANUAL)
        unwanted |= name == _MANUAL + HOME and not has_manual
        if unwanted or file.dest_uri in own or file.dest_uri in forwards:
            file.inclusion = InclusionLevel.EXCLUDED
    for file in files.documentation_pages():
        if split(file.dest_uri)[0] not in (SOURCE_LANGUAGE, *languages):
            file.inclusion = InclusionLevel.EXCLUDED
    if not english and HOME not in own:
        forwards[HOME] = folder_of(languages[0]) + HOME
    published = _published(files)
    left_out = {file.dest_uri for file in files} - published - forwards.keys()
    return Sources(own & published, left_out, forwards)


def _published(files: Files) -> set[str]:
    return {file.dest_uri for file in files if not file.inclusion.is_excluded()}


def own_names(files: Files, own: Collection[str]) -> list[str]:
    """The sources of the site's own pages that need a place in the menu: ours have one."""
    taken = {*map(section_of, packaged_pages()), "gallery", "404"}
    return [
        file.src_uri
        for file in files.documentation_pages()
        if file.dest_uri in own
        and file.inclusion.is_in_nav()
        and section_of(file.dest_uri) not in taken
    ]
