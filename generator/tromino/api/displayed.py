"""Text that a notebook shows as what it describes, and is otherwise a plain string."""


class Svg(str):
    def _repr_svg_(self) -> str:
        return str(self)


class Player(str):
    description = ""

    def _repr_html_(self) -> str:
        from tromino.notes.html import player_frame

        return player_frame(str(self), self.description)
