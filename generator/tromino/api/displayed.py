"""Text that a notebook shows as a picture, and that is a plain string to everything else."""


class Svg(str):
    def _repr_svg_(self) -> str:
        return str(self)
