"""The MkDocs plugin `tromino-gallery`. `tromino build` and `mkdocs build` both run through it."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from mkdocs.config.defaults import MkDocsConfig

from tromino.gallery import settings
from tromino.gallery.building import SiteBuild
from tromino.gallery.guest import Guest
from tromino.notes.hooks import plain_errors

_GUEST = "tromino-gallery/guest"


def _under_our_theme(hook: Callable[..., Any]) -> Any:
    @wraps(hook)
    def guarded(self: "GalleryPlugin", /, *item: Any, **named: Any) -> Any:
        return None if self.guest else hook(self, *item, **named)

    return guarded


class GalleryPlugin(SiteBuild):  # type: ignore[no-untyped-call]
    """Under our theme the site is ours. Under any other, a Guest fills one folder of it."""

    guest: Guest | None = None

    def on_startup(self, *, command: str, dirty: bool) -> None:
        super().on_startup(command=command, dirty=dirty)
        self.guest = None

    @plain_errors()
    def on_config(self, config: MkDocsConfig) -> None:
        if settings.has_our_theme(config):
            self.guest = None
            super().on_config(config)
            return
        # The preview reads the configuration again at each edit, but keeps this plugin.
        self.guest = self.guest or Guest()
        self.guest.configure(self.config, self.run)
        if _GUEST not in config.plugins:
            config.plugins[_GUEST] = self.guest

    on_pre_build = _under_our_theme(SiteBuild.on_pre_build)
    on_files = _under_our_theme(SiteBuild.on_files)
    on_page_markdown = _under_our_theme(SiteBuild.on_page_markdown)
    on_page_content = _under_our_theme(SiteBuild.on_page_content)
    on_env = _under_our_theme(SiteBuild.on_env)
    on_page_context = _under_our_theme(SiteBuild.on_page_context)
    on_post_build = _under_our_theme(SiteBuild.on_post_build)
    on_serve = _under_our_theme(SiteBuild.on_serve)

    def on_shutdown(self) -> None:
        super().on_shutdown()
        if self.guest:
            self.guest.close()
