"""Text that a notebook shows as what it describes, and is otherwise a plain string."""

from functools import cache
from typing import Self


class _Text(str):
    def __new__(cls, text: str) -> Self:
        _tell_yaml()
        return super().__new__(cls, text)


@cache
def _tell_yaml() -> None:
    """PyYAML goes by the exact type, and `safe_dump` would refuse a subclass of str."""
    from yaml.representer import Representer, SafeRepresenter

    for representer in SafeRepresenter, Representer:
        representer.add_multi_representer(
            _Text, lambda dumper, text: dumper.represent_data(str(text))
        )


class Svg(_Text):
    def _repr_svg_(self) -> str:
        return str(self)


class Player(_Text):
    description = ""

    def _repr_html_(self) -> str:
        from tromino.notes.html import player_frame

        return player_frame(str(self), self.description)
