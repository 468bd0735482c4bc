"""The plugin's options, and the settings that they and the rest of mkdocs.yml come to."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mkdocs.config import Config
from mkdocs.config import config_options as option
from mkdocs.config.base import BaseConfigOption, ValidationError
from mkdocs.config.defaults import MkDocsConfig

from tromino.errors import TrominoError
from tromino.figures import catalogue, illustrations
from tromino.figures.catalogue import Catalogue
from tromino.figures.kept import keeping
from tromino.figures.workers import checked_jobs
from tromino.gallery.accent import Accent, checked_accent
from tromino.gallery.languages import checked_languages
from tromino.notes.snippets import checked_base_url
from tromino.phrases import LANGUAGES, say

THEME = "tromino"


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
    prune = option.Type(bool, default=False)
    path = option.Type(str, default="tromino")


@dataclass(frozen=True)
class Settings:
    title: str
    folder: str
    """Where the gallery is within the site, such as "tromino/". Under our theme it is ""."""
    base_url: str | None
    """The address of that folder."""
    languages: tuple[str, ...]
    accent: Accent | None
    catalogue: Catalogue
    """The figures that were asked for, which the pages offer."""
    published: Catalogue
    """Those, and the ones that are kept."""
    jobs: int


def has_our_theme(config: MkDocsConfig) -> bool:
    """By name, or as a checkout has it, in `custom_dir`."""
    sheets = [Path(folder, "assets", "gallery.css") for folder in config.theme.dirs]
    is_copy = any(each.exists() and each.with_name("theme.css").exists() for each in sheets)
    return config.theme.name == THEME or is_copy


def gallery_folder(options: GalleryConfig, config: MkDocsConfig) -> str:
    if has_our_theme(config):
        return ""
    if not re.fullmatch(r"\w[\w.-]*(/\w[\w.-]*)*", folder := options.path.strip("/")):
        raise TrominoError(
            f"the gallery's path {options.path!r} is not a folder inside the site; "
            "give one of letters, digits and dashes, such as tromino or week-4/tromino"
        )
    return f"{folder}/"


def manifests_to_keep(options: GalleryConfig, config: MkDocsConfig) -> list[Path]:
    """The setting `keep` names them from the configuration's folder."""
    names = [options.keep] if isinstance(options.keep, str) else options.keep
    return [Path(config.config_file_path or "").parent / str(name) for name in names if name]


def checked_settings(
    options: GalleryConfig, config: MkDocsConfig, published: Collection[str]
) -> Settings:
    """`published` has the paths, below figures/, that this build's site will replace."""
    folder = gallery_folder(options, config)
    chosen = catalogue.checked_catalogue(
        options.min_k, options.max_k, options.also, colors=options.colors
    )
    chosen = replace(chosen, used=catalogue.ALWAYS, illustrations=illustrations.FILES)
    return Settings(
        title=say("site.name") if folder else config.site_name,
        folder=folder,
        # checked_base_url ends it with a slash, which mike's site_url lacks.
        base_url=checked_base_url(config.site_url) + folder if config.site_url else None,
        languages=checked_languages(options.languages),
        accent=None if options.accent == () else checked_accent(options.accent),
        catalogue=chosen,
        published=keeping(chosen, published, manifests_to_keep(options, config)),
        jobs=checked_jobs(options.jobs),
    )
