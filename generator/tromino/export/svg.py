"""SVG, through svgwrite.

Only plain paths, circles and text with presentation attributes: CSS, `<use>`, ids and
`dominant-baseline` each break in some renderer, or when two figures are inlined in one page.
"""

from collections.abc import Iterable
from functools import lru_cache
from html import escape
from itertools import groupby, pairwise, zip_longest
from typing import Any
from weakref import WeakKeyDictionary
from xml.etree import ElementTree

import svgwrite

from tromino.draw import lettering
from tromino.draw.scene import (
    Disc,
    Element,
    Label,
    Motion,
    Path,
    Point,
    Polyline,
    Scene,
    Shape,
    Shot,
    View,
)

UNITS = 40
"""User units a cell. Renderers misplace text whose font size is a fraction of a unit."""
FONT = "DejaVu Sans,Verdana,Arial,sans-serif"
_BLANK = "@"

# The validator is several times slower than the writer, and rejects `role`.
_make = svgwrite.Drawing(debug=False)
_known_paths: WeakKeyDictionary[Path, str] = WeakKeyDictionary()


def render(scene: Scene, width: int | None = None) -> bytes:
    """Boards share most of their elements, so each is written out once and its text reused."""
    view = scene.view
    root, background, group = _backdrop(view, width, scene.background)
    title, description = (escape(words, quote=False) for words in (scene.title, scene.description))
    body = [f"<title>{title}</title><desc>{description}</desc>", background]
    if motion := scene.motion:
        timing = motion._replace(shots=())
        shots = [shot for shot in motion.shots if shot.elements]
        # Shots of shapes alone share one transform.
        for lettered, run in groupby(shots, lambda shot: Label in map(type, shot.elements)):
            parts = [_shot(shot, timing, view, group if lettered else None) for shot in run]
            body.append("".join(parts) if lettered else _inside(group, parts))
    else:
        body.append(_elements(scene.elements, view, group))
    return f"{_inside(root, body)}\n".encode()


def _elements(elements: Iterable[Element], view: View, group: str) -> str:
    runs = groupby(elements, lambda element: isinstance(element, Label))
    return "".join(
        _labels(view, run) if lettered else _inside(group, map(_shape, run))
        for lettered, run in runs
    )


@lru_cache(maxsize=2048)
def _shot(shot: Shot, motion: Motion, view: View, group: str | None) -> str:
    elements: Any = shot.elements
    markup = _elements(elements, view, group) if group else "".join(map(_shape, elements))
    return _inside(_timed(shot.start, shot.stop, motion), [markup])


@lru_cache(maxsize=1024)
def _timed(start: int, stop: int | None, motion: Motion) -> str:
    """A group that shows for some frames. Where nothing plays, it is as in the last one.

    SMIL runs inside an `<img>`, and needs no ids or style sheet.
    """
    group = _make.g(display="none") if stop else _make.g()
    begin, end = start * motion.seconds, (stop or 0) * motion.seconds
    if motion.loop and (start or stop):
        whole = (motion.frames - 1) * motion.seconds + motion.loop
        states = {0.0: "none", begin: "inline"} | ({end: "none"} if stop else {})
        times = ";".join(f"{time / whole:.5f}" for time in states)
        timing = {"keyTimes": times, "dur": f"{_number(whole)}s", "repeatCount": "indefinite"}
        group.add(_make.animate("display", [*states.values()], calcMode="discrete", **timing))
    elif stop:
        timing = {"begin": f"{_number(begin)}s", "dur": f"{_number(end - begin)}s"}
        group.add(_make.set(attributeName="display", to="inline", **timing))
    elif start:
        group.add(_make.set(attributeName="display", to="none", dur=f"{_number(begin)}s"))
    return _text(group, open=True)


@lru_cache(maxsize=16)
def _backdrop(view: View, width: int | None, colour: str | None) -> tuple[str, str, str]:
    """The empty drawing, its background, and an empty group for shapes."""
    size = _number(view.width * UNITS), _number(view.height * UNITS)
    box = f"0 0 {size[0]} {size[1]}"
    drawing = svgwrite.Drawing(size=view.pixels(width), viewBox=box, role="img", debug=False)
    drawing.elements.clear()  # An empty <defs>.
    # Shapes stay in cells, under one transform: it halves the length of their paths.
    shift = f"{_number(-view.left * UNITS)} {_number(-view.top * UNITS)}"
    group = _make.g(transform=f"translate({shift}) scale({UNITS})")
    background = _text(_make.rect(size=size, fill=colour)) if colour else ""
    return _text(drawing, open=True), background, _text(group, open=True)


@lru_cache(maxsize=512)
def _shape(element: Shape | Disc) -> str:
    if isinstance(element, Disc):
        # svgwrite sorts the attributes, so cx comes before cy.
        blank = _circle(*element[2:])
        return blank.replace(_BLANK, _number(element.x), 1).replace(_BLANK, _number(element.y))
    data = "".join(map(path_data, element.paths))
    return _path(*element[1:]).replace(_BLANK, data) if data else ""


@lru_cache(maxsize=64)
def _circle(radius: float, *paint: Any) -> str:
    """A circle of this size and paint, with blanks for its centre."""
    return _text(_make.circle((_BLANK, _BLANK), _number(radius), **_paint(*paint)))


@lru_cache(maxsize=256)
def _path(*paint: Any) -> str:
    """A path in this paint, with a blank for its outline."""
    return _text(_make.path(_BLANK, **_paint(*paint)))


def _labels(view: View, labels: Iterable[Any]) -> str:
    return "".join(
        _inside(_lettering(size, fill), [_label(label, view) for label in alike])
        for (size, fill), alike in groupby(labels, lambda label: (label.size, label.fill))
    )


@lru_cache(maxsize=64)
def _lettering(size: float, fill: str) -> str:
    font = {"font-family": FONT, "font-size": _number(size * UNITS), "text-anchor": "middle"}
    return _text(_make.g(fill=fill, **font), open=True)


@lru_cache(maxsize=4096)
def _label(label: Label, view: View) -> str:
    parts = lettering.parts(label)
    if parts == [(label, 0)]:
        return _line(label, label.x, view)
    # A raised part starts where the one before it ends, so that they touch in any reader's font.
    lines = []
    for (part, rise), after in zip_longest(parts, parts[1:]):
        is_base = after is not None and not rise
        x = part.x + (1 if is_base else -1) * part.size * lettering.text_width(part.text) / 2
        size = {"font-size": _number(part.size * UNITS)} if rise else {}
        lines.append(_line(part, x, view, **size, **{"text-anchor": "end" if is_base else "start"}))
    return "".join(lines)


def _line(label: Label, x: float, view: View, **attributes: str) -> str:
    if any(map(lettering.is_chinese, label.text)):
        attributes["xml:lang"] = "zh"  # Or a reader's system may choose the Japanese forms.
    x, y = (x - view.left) * UNITS, (label.baseline - view.top) * UNITS
    return _text(_make.text(label.text, insert=(_number(x), _number(y)), **attributes))


def _text(element: Any, open: bool = False) -> str:
    """An element's markup; if `open`, with an end tag. svgwrite's own `tostring` is slower."""
    return ElementTree.tostring(element.get_xml(), "unicode", short_empty_elements=not open)


def _inside(parent: str, children: Iterable[str]) -> str:
    before, element, end_tag = parent.rpartition("</")
    return "".join([before, *children, element, end_tag])


def _paint(
    fill: str | None, stroke: str | None, weight: float, even_odd: bool = False
) -> dict[str, str]:
    paint = {"fill": fill or "none"}
    if stroke:
        paint |= {"stroke": stroke, "stroke-width": _number(weight)}
    return paint | {"fill-rule": "evenodd"} if even_odd else paint


def path_data(path: Path) -> str:
    """One absolute move, then relative ones: most are a digit or two."""
    if path in _known_paths:
        return _known_paths[path]
    parts: list[str] = []
    pen: Point = 0, 0
    for line in path.lines:
        move = (
            f"{'m' if parts else 'M'}{_number(line[0][0] - pen[0])} {_number(line[0][1] - pen[1])}"
        )
        parts += move, _sides(line), "z" * path.closed
        pen = line[0] if path.closed else line[-1]
    data = _known_paths[path] = "".join(parts)
    return data


@lru_cache(maxsize=8192)
def _sides(line: Polyline) -> str:
    steps = ((_number(x1 - x0), _number(y1 - y0)) for (x0, y0), (x1, y1) in pairwise(line))
    return "".join(f"h{x}" if y == "0" else f"v{y}" if x == "0" else f"l{x} {y}" for x, y in steps)


@lru_cache(maxsize=4096)
def _number(value: float) -> str:
    # svgwrite prints every digit of a float.
    return f"{round(value, 3) + 0:.9g}"
