"""An MkDocs project's configuration, read without running anything that it names."""

import os
from pathlib import Path
from typing import Any

from tromino.errors import TrominoError

_CONFIG_NAMES = "properdocs.yml", "properdocs.yaml", "mkdocs.yml", "mkdocs.yaml"
"""In the order in which ProperDocs looks. MkDocs knows the last two."""
_MAX_INHERITANCE = 8


def configs_in(folder: Path) -> list[Path]:
    # Path.is_file raises in a folder that may not be read.
    return list(filter(os.path.isfile, (folder / name for name in _CONFIG_NAMES)))


def settings_of(config: Path, depth: int = 0) -> dict[str, Any]:
    import yaml  # It is slow to import, and `tromino --help` loads this module.

    try:
        # This loader passes over tags, where MkDocs' own would import what they name.
        settings = yaml.load(config.read_bytes(), yaml.BaseLoader)
    except (OSError, yaml.YAMLError) as error:
        cause = " ".join(str(error).split())
        raise TrominoError(f"cannot read {config}: {cause}; mend that file first") from error
    if not isinstance(settings, dict):
        return {}
    if isinstance(settings.get("INHERIT"), str) and depth < _MAX_INHERITANCE:
        return {**settings_of(config.parent / settings["INHERIT"], depth + 1), **settings}
    return settings
