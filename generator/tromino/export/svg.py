"""SVG, through svgwrite.

Only plain paths, circles and text with presentation attributes: CSS, `<use>`, ids and
`dominant-baseline` each break in some renderer, or when two figures are inlined in one page.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from html import escape
from itertools import groupby, pairwise
from typing import Any
from weakref import WeakKeyDictionary
from xml.etree import ElementTree

import svgwrite
from svgwrite.base import Desc, Title

from tromino.draw.scene import Disc, Element, Label, Motion, Path, Scene, Shape, Shot, View

UNITS = 40
"""User units a cell. Renderers misplace text whose font size is a fraction of a unit."""
FONT = "DejaVu Sans,Verdana,Arial,sans-serif"

# The validator is several times slower than the writer, and rejects `role`.
_make = svgwrite.Drawing(debug=False)
_known_paths: WeakKeyDictionary[Path, str] = WeakKeyDictionary()


def render(scene: Scene, width: int | None = None) -> bytes:
    """Boards share most of their elements, so each is written out once and its text reused."""
    view = scene.view
    root, background, group = _backdrop(view, width, scene.background)
    body = [_words(Title, scene.title), _words(Desc, scene.description), background]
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
        centre = _number(element.x), _number(element.y)
        return _text(_make.circle(centre, _number(element.radius), **_paint(element)))
    data = "".join(map(_path_data, element.paths))
    return _text(_make.path(data, **_paint(element))) if data else ""


def _labels(view: View, labels: Iterable[Any]) -> str:
    groups = []
    for (size, fill), alike in groupby(labels, lambda label: (label.size, label.fill)):
        font = {"font-family": FONT, "font-size": _number(size * UNITS), "text-anchor": "middle"}
        groups.append(_make.g(fill=fill, **font))
        for label in alike:
            x, y = (label.x - view.left) * UNITS, (label.baseline - view.top) * UNITS
            groups[-1].add(_make.text(label.text, insert=(_number(x), _number(y))))
    return "".join(map(_text, groups))


def _text(element: Any, open: bool = False) -> str:
    """An element's markup; if `open`, with an end tag. svgwrite's own `tostring` is slower."""
    return ElementTree.tostring(element.get_xml(), "unicode", short_empty_elements=not open)


def _words(kind: Any, words: str) -> str:
    return _inside(_empty(kind), [escape(words, quote=False)])


@cache
def _empty(kind: Any) -> str:
    return _text(kind(""), open=True)


def _inside(parent: str, children: Iterable[str]) -> str:
    before, element, end_tag = parent.rpartition("</")
    return "".join([before, *children, element, end_tag])


def _paint(element: Shape | Disc) -> dict[str, str]:
    paint = {"fill": element.fill or "none"}
    if element.stroke:
        paint["stroke"] = element.stroke
        paint["stroke-width"] = _number(element.weight)
    if isinstance(element, Shape) and element.even_odd:
        paint["fill-rule"] = "evenodd"
    return paint


def _path_data(path: Path) -> str:
    """One absolute move, then relative ones: most are a digit or two."""
    if path in _known_paths:
        return _known_paths[path]
    parts: list[str] = []
    pen_x: float = 0
    pen_y: float = 0
    for line in path.lines:
        x, y = line[0]
        parts.append(f"{'m' if parts else 'M'}{_number(x - pen_x)} {_number(y - pen_y)}")
        for (x0, y0), (x1, y1) in pairwise(line):
            if y0 == y1:
                parts.append(f"h{_number(x1 - x0)}")
            elif x0 == x1:
                parts.append(f"v{_number(y1 - y0)}")
            else:
                parts.append(f"l{_number(x1 - x0)} {_number(y1 - y0)}")
        if path.closed:
            parts.append("z")
        pen_x, pen_y = line[0] if path.closed else line[-1]
    data = _known_paths[path] = "".join(parts)
    return data


@lru_cache(maxsize=4096)
def _number(value: float) -> str:
    # svgwrite prints every digit of a float.
    return f"{round(value, 3) + 0:.9g}"
