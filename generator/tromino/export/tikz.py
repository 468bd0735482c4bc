"""A TikZ picture to `\\input`. It needs only `\\usepackage{tikz}`, and defines nothing global."""

from collections.abc import Iterator

from tromino.draw import lettering
from tromino.draw.scene import POINTS_A_PIXEL, Disc, Element, Label, Scene, Shape
from tromino.errors import TrominoError
from tromino.export.tex import ESCAPES, NEEDS_CTEX, RISES

MAX_CORNERS = 40_000
"""A picture of this many corners takes about a million words of pdfTeX's main memory."""
NATURAL_LIMIT = 260
"""Pixels. An `\\input` picture is not scaled to fit, so by default it fits a Beamer slide."""
LINES_A_PATH = 64
"""TikZ takes quadratic time over one path."""
KEPT_APART = {"-": "-{}", "'": r"\textquotesingle{}"}
"""Two hyphens or two apostrophes would join into another sign."""
_LITERAL = str.maketrans(ESCAPES | KEPT_APART)


def render(scene: Scene, width: int | None = None) -> bytes:
    shapes = [element for element in scene.elements if isinstance(element, Shape)]
    corners = sum(len(line) for shape in shapes for path in shape.paths for line in path.lines)
    if corners > MAX_CORNERS:
        raise TrominoError(
            f"this figure has {corners:,} corners, more than TeX's memory holds; "
            "write a .pdf and use \\includegraphics"
        )
    view = scene.view
    shrink = min(1, NATURAL_LIMIT / max(view.pixels()))
    unit = (width or view.pixels()[0] * shrink) * POINTS_A_PIXEL / view.width
    right, bottom = view.left + view.width, view.top + view.height
    box = f"{_at(view.left, view.top)} rectangle {_at(right, bottom)}"
    lines = [
        f"% {' '.join(scene.description.split())}",
        *[f"% {NEEDS_CTEX}"] * _has_chinese(scene),
        f"\\begin{{tikzpicture}}[x={unit:.4f}bp,y=-{unit:.4f}bp]",
        *(f"\\definecolor{{{_name(c)}}}{{HTML}}{{{c[1:].upper()}}}" for c in _colours(scene)),
        f"\\fill[{_name(scene.background)}] {box};" if scene.background else f"\\path {box};",
        # In a scope, so that whatever someone adds below it may lie outside the board.
        f"\\begin{{scope}}\\clip {box};",
        *(line for element in scene.elements for line in _commands(element, unit)),
        "\\end{scope}",
        "\\end{tikzpicture}%\n",
    ]
    return "\n".join(lines).encode()


def _has_chinese(scene: Scene) -> bool:
    texts = (element.text for element in scene.elements if isinstance(element, Label))
    return any(map(lettering.is_chinese, "".join(texts)))


def _name(colour: str) -> str:
    return f"tromino{colour[1:]}"


def _commands(element: Element, unit: float) -> Iterator[str]:
    """An element at `unit` points a cell."""
    if isinstance(element, Label):
        # Scaling the node works with any font; asking for an odd size does not.
        scale = element.size * unit / 10
        options = f"anchor=base,inner sep=0,text={_name(element.fill)},scale={scale:.3f}"
        runs = (RISES[rise] % run.translate(_LITERAL) for run, rise in lettering.runs(element.text))
        text = r"\fontsize{10}{10}\sffamily " + "".join(runs)
        yield f"\\node[{options}] at {_at(element.x, element.baseline)} {{{text}}};"
        return
    paint = [f"fill={_name(element.fill)}"] if element.fill else []
    if element.stroke:
        paint += [f"draw={_name(element.stroke)}", f"line width={element.weight * unit:.3f}bp"]
    if isinstance(element, Disc):
        circle = f"circle[radius={element.radius * unit:.3f}bp]"
        yield f"\\path[{','.join(paint)}] {_at(element.x, element.y)} {circle};"
        return
    lines = [
        "--".join([_at(*point) for point in line] + ["cycle"] * path.closed)
        for path in element.paths
        for line in path.lines
    ]
    if element.even_odd:
        paint.append("even odd rule")
    batch = max(1, len(lines)) if element.even_odd else LINES_A_PATH
    for start in range(0, len(lines), batch):
        yield f"\\path[{','.join(paint)}]\n" + "\n".join(lines[start : start + batch]) + ";"


def _colours(scene: Scene) -> list[str]:
    colours = {scene.background, *(element.fill for element in scene.elements)}
    colours.update(element.stroke for element in scene.elements if not isinstance(element, Label))
    return sorted(colour for colour in colours if colour)


def _at(x: float, y: float) -> str:
    return f"({round(x, 3):g},{round(y, 3):g})"
