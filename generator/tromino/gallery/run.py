"""Run MkDocs for `tromino build` and `tromino serve`, and turn its log into plain errors."""

import errno
import logging
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from tromino.errors import BuildError, TrominoError, cause_of
from tromino.files import bundled
from tromino.files.output import replacing
from tromino.files.project import configs_in, settings_of
from tromino.gallery.plugin import GalleryPlugin, Run
from tromino.gallery.settings import has_our_theme, manifests_to_keep
from tromino.gallery.site import Site

PLUGIN = "tromino-gallery"
PACKAGED_CONFIG = bundled.ROOT / "mkdocs.yml"
DEFAULT_OUT = Path("public")


def chosen_config() -> Path:
    """The current folder's configuration if it enables the gallery, or else the packaged one."""
    return next(filter(_enables_gallery, configs_in(Path())), PACKAGED_CONFIG)


def _enables_gallery(config: Path) -> bool:
    if PLUGIN.encode() not in config.read_bytes():
        return False  # Someone else's file, whose faults are not our business.
    plugins = settings_of(config).get("plugins") or []
    return any(PLUGIN in (each if isinstance(each, dict) else [each]) for each in plugins)


def build_site(
    config_file: Path, out: Path | None, settings: dict[str, Any], options: dict[str, Any], run: Run
) -> tuple[Path, Site]:
    """Override MkDocs' `settings` and add to the plugin's `options`. Returns the output folder."""
    with _reported(), ExitStack() as guards:
        config = load_config(str(config_file), strict=True, **settings)
        usual = DEFAULT_OUT if config_file == PACKAGED_CONFIG else Path(config.site_dir)
        out = out or usual
        config.site_dir = str(out)
        # A workflow tells where its host will serve the site. The site itself may know better.
        config.site_url = config.site_url or os.environ.get("TROMINO_BASE_URL") or None
        plugin = config.plugins.get(PLUGIN)
        if not isinstance(plugin, GalleryPlugin):
            raise TrominoError(f"{config_file} does not enable {PLUGIN}; list it under 'plugins'")
        plugin.config.keep = manifests_to_keep(plugin.config, config)
        for name, value in options.items():
            if isinstance(value, list):
                plugin.config[name] = [*plugin.config[name], *value]
            elif value is not None:
                plugin.config[name] = value
        if not has_our_theme(config) and out.resolve() != usual.resolve():
            # MkDocs may empty the site's own folder, as it always does, but not just any.
            draft = guards.enter_context(replacing(out, "build", [Path(config.docs_dir)]))
            config.site_dir, run = str(draft), replace(run, last_site=out)
        config.plugins.on_startup(command="build", dirty=False)
        plugin.run = run
        try:
            build(config)
        finally:
            config.plugins.on_shutdown()
    return out, plugin.build.plan.site


def serve_site(config_file: Path, port: int) -> None:
    from mkdocs.commands.serve import serve  # A build has no use for a web server.

    log = logging.getLogger("mkdocs")
    log.setLevel(logging.INFO)
    log.addHandler(logging.StreamHandler())
    try:
        serve(str(config_file), dev_addr=f"127.0.0.1:{port}", watch_theme=True)
    except MkDocsException as error:
        raise BuildError("the preview could not be built; mend what is named above") from error
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        cause = cause_of(error)
        raise TrominoError(f"cannot use port {port}: {cause}; choose another with --port") from None


class _Messages(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(" ".join(record.getMessage().split()))


@contextmanager
def _reported() -> Iterator[None]:
    messages = _Messages()
    logging.getLogger("mkdocs").addHandler(messages)
    try:
        yield
    except MkDocsException as error:
        ours: BaseException | None = error
        while ours and not isinstance(ours, TrominoError):
            ours = ours.__cause__ or ours.__context__
        if ours and not isinstance(ours, BuildError):
            raise ours from None
        raise BuildError(" ".join(messages.lines) or " ".join(error.message.split())) from error
    except UnicodeDecodeError as error:
        # MkDocs has logged which page it was, and lets these errors through.
        raise BuildError(f"{' '.join(messages.lines[:1])}; save it as UTF-8") from error
    except jinja2.TemplateError as error:
        page = " ".join(messages.lines) or str(error)
        raise BuildError(f"{page}; check its front matter and its template") from error
    finally:
        logging.getLogger("mkdocs").removeHandler(messages)
