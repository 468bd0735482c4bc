"""The plugin's options, and the site that they and the rest of mkdocs.yml describe."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

from mkdocs.config import Config
from mkdocs.config import config_options as option
from mkdocs.config.base import BaseConfigOption, ValidationError
from mkdocs.config.defaults import MkDocsConfig

from tromino.errors import TrominoError
from tromino.figures import catalogue
from tromino.figures.kept import kept_by
from tromino.figures.workers import checked_jobs
from tromino.files.bundled import TEMPLATES
from tromino.gallery import templating, theme
from tromino.gallery.accent import checked_accent
from tromino.gallery.formulas import Formulas
from tromino.gallery.languages import checked_languages
from tromino.gallery.menu import Entry
from tromino.gallery.site import Identity, Site
from tromino.notes.snippets import checked_base_url
from tromino.phrases import LANGUAGES

THEME = "tromino"
_EXTENSIONS: dict[str, dict[str, Any]] = {
    "admonition": {},
    "attr_list": {},
    "md_in_html": {},
    "codehilite": {"guess_lang": False},
}
"""What the package's pages are written with. A course's configuration need not know."""


class _Colours(BaseConfigOption[Any]):
    """Any value, for `draw` to check. An unquoted "#00629b" is a comment, and leaves none."""

    def __init__(self) -> None:
        super().__init__()
        self.default = ()

    def run_validation(self, value: object, /) -> object:
        if value is None:
            raise ValidationError("it is empty; put a colour that starts with # in quotes")
        return value


class GalleryConfig(Config):  # type: ignore[no-untyped-call]
    min_k = option.Type(int, default=catalogue.DEFAULT_MIN_K)
    max_k = option.Type(int, default=catalogue.DEFAULT_MAX_K)
    also = option.Type(list, default=[])
    jobs = option.Optional(option.Type(int))
    languages = option.Type(list, default=list(LANGUAGES))
    accent = _Colours()
    colors = _Colours()
    keep = option.Type((list, str), default=[])
    path = option.Type(str, default="tromino")


def has_our_theme(config: MkDocsConfig) -> bool:
    """By name, or as a checkout has it, in `custom_dir`."""
    sheets = [Path(folder, "assets", "gallery.css") for folder in config.theme.dirs]
    is_copy = any(each.exists() and each.with_name("theme.css").exists() for each in sheets)
    return config.theme.name == THEME or is_copy


def checked_folder(path: str) -> str:
    """The setting `path`, without slashes at its ends.

    >>> checked_folder("/week-4/tromino/")
    'week-4/tromino'
    """
    folder = path.strip("/")
    if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)*", folder):
        raise TrominoError(
            f"the gallery's path {path!r} is not a folder inside the site; "
            "give one of letters, digits and dashes, such as tromino or week-4/tromino"
        )
    return folder


def manifests_to_keep(options: GalleryConfig, config: MkDocsConfig) -> list[Path]:
    """The setting `keep` names them from the configuration's folder."""
    names = [options.keep] if isinstance(options.keep, str) else options.keep
    return [Path(config.config_file_path or "").parent / str(name) for name in names if name]


def configured_site(options: GalleryConfig, config: MkDocsConfig, host: Entry | None) -> Site:
    """Check the options, and set MkDocs up as the site's pages need it."""
    checked_jobs(options.jobs)
    chosen = catalogue.checked_catalogue(
        options.min_k, options.max_k, options.also, colors=options.colors
    )
    kept = kept_by(manifests_to_keep(options, config)).figures
    chosen = replace(chosen, used=catalogue.ALWAYS, kept=kept)
    identity = Identity(
        checked_languages(options.languages),
        None if options.accent == () else checked_accent(options.accent),
        config.site_description,
        config.copyright,
        config.extra_css,
        [str(script) for script in config.extra_javascript],
        host,
    )
    base_url = checked_base_url(config.site_url) if config.site_url else None
    # The published paths end in .html, which also lets the site work from file://.
    config.use_directory_urls = False
    # MkDocs' own sitemap carries the date, so no two days' builds would be alike.
    config.theme.static_templates.discard("sitemap.xml")
    config.theme.dirs = _theme_folders(config)
    _add_extensions(config)
    if chosen.colors and (blocks := config.plugins.get("tromino")):
        blocks.config["colors"] = blocks.config.get("colors") or list(chosen.colors)
    return Site(
        config.site_name, base_url, chosen, identity, templating.environment(config.theme.dirs)
    )


def _add_extensions(config: MkDocsConfig) -> None:
    for name, settings in _EXTENSIONS.items():
        if not {name, f"markdown.extensions.{name}"} & set(config.markdown_extensions):
            config.markdown_extensions.append(name)
            config.mdx_configs[name] = dict(settings)
    config.markdown_extensions.append(Formulas())  # type: ignore[arg-type]


def _theme_folders(config: MkDocsConfig) -> list[str]:
    installed = Path(theme.__file__).parent
    folders = [TEMPLATES / "theme" if f == installed else f for f in map(Path, config.theme.dirs)]
    # The theme of 1.0 lacks this file. Its scripts would fail in the browser, not in the build.
    if not any((folder / "accent.html").exists() for folder in folders):
        raise TrominoError(
            f"the theme in {folders[0]} is from tromino 1.0; update that checkout, or set "
            f"'theme: {THEME}', which keeps your pages and takes the theme from the package"
        )
    return list(map(str, folders))
