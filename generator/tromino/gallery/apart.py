"""Build our site by itself, for a folder of another, with nothing of the host's but its name."""

import io
import logging
from pathlib import Path
from typing import Any, NamedTuple

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig

from tromino.figures.catalogue import Figure
from tromino.gallery import settings, sources
from tromino.gallery.building import Run, SiteBuild
from tromino.gallery.menu import Entry
from tromino.gallery.site import Site
from tromino.notes.plugin import NotesPlugin
from tromino.phrases import say


class Plan(NamedTuple):
    """All that our site depends on. The preview builds it again only when this changes."""

    options: dict[str, Any]
    settings: dict[str, Any]
    """Those of mkdocs.yml."""
    host: Entry
    """The link back."""
    linked: frozenset[Figure] = frozenset()


def plan(options: settings.GalleryConfig, host: MkDocsConfig, folder: str) -> Plan:
    # The host leaves out our pages as it does its own: "/tromino/manual/".
    excluded = host.exclude_docs.match_file if host.exclude_docs else lambda _: False
    left_out = [f"/{name}" for name in sources.packaged_pages() if excluded(f"{folder}/{name}")]
    mkdocs_settings = {
        "site_name": say("site.name"),
        "site_url": f"{host.site_url}{folder}/" if host.site_url else None,
        "copyright": host.copyright,
        "exclude_docs": "\n".join(left_out),
    }
    manifests = [str(file) for file in settings.manifests_to_keep(options, host)]
    home = Entry("../" * len(folder.split("/")) + "index.html", host.site_name)
    return Plan({**options, "keep": manifests}, mkdocs_settings, home)


def build(plan: Plan, out: Path, run: Run) -> Site:
    no_pages = out.with_name("docs")
    no_pages.mkdir(exist_ok=True)
    config = load_config(
        io.BytesIO(f"theme: {settings.THEME}\nplugins: []".encode()),
        docs_dir=str(no_pages),
        site_dir=str(out),
        **plan.settings,
    )
    # By name, MkDocs would hand us the very plugins that the host is using.
    blocks, gallery = NotesPlugin(), SiteBuild()
    blocks.load_config({})
    gallery.load_config(plan.options)
    gallery.run = Run(on_request=run.on_request, progress=run.progress, tell=lambda _: None)
    gallery.host, gallery.linked = plan.host, plan.linked
    config.plugins["tromino"], config.plugins["tromino-gallery"] = blocks, gallery
    # MkDocs would tell of cleaning and filling a folder that the user never named.
    logging.disable(logging.INFO)
    try:
        run_mkdocs(config)
    finally:
        logging.disable(logging.NOTSET)
        gallery.on_shutdown()
    return gallery.site
