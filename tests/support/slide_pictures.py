"""A slide of the default lecture as a small SVG, for the README.

It has the PowerPoint slide's words, figure and boxes, but no office program sets its text, so the
file is the same on every machine. From `tests/`: python -m support.slide_pictures step > step.svg
"""

import re
import sys
import textwrap
from xml.etree import ElementTree

from tromino import export
from tromino.draw import geometry, palette
from tromino.draw.scene import Scene, View
from tromino.export.powerpoint import masters
from tromino.lecture import arrangement, colours, spans
from tromino.lecture.boards import scene_of
from tromino.lecture.deck import checked_lecture
from tromino.lecture.outline import outline
from tromino.lecture.slides import Layout

SANS, MONO = "Calibri, Carlito, Arial, sans-serif", "Consolas, Menlo, DejaVu Sans Mono, monospace"
LECTURE = checked_lecture()
NAMED = colours.colours_of(LECTURE.look)
PAGES = {
    page.name: (slide, page)
    for part in outline(LECTURE)
    for slide in part.slides
    if slide.layout is not Layout.COVER
    for page in slide.pages
}


def colour_of(paint):
    if paint.pale:
        return palette.mixed(palette.PAPER, NAMED[paint.role], colours.PALE / 100)
    return palette.mixed(NAMED[colours.PAPER], NAMED[paint.role], paint.opacity / 100)


def in_real_colours(element):
    values = element._asdict().items()
    paints = {n: colours.PAINTS.get(value) for n, value in values if n in ("fill", "stroke")}
    return element._replace(**{n: colour_of(paint) for n, paint in paints.items() if paint})


def drawing(page, boxes):
    """All but the words."""
    width, height = masters.WIDTH, masters.HEIGHT
    elements = [geometry.border(height, width, palette.GRID, 4)]
    if page.figure:
        scene = scene_of(page.figure)
        placed = geometry.moved(scene.elements, *arrangement.placement(scene.view, boxes.figure))
        elements += map(in_real_colours, placed)
    for number, line in enumerate(page.code):
        if line.marked:
            leading = arrangement.CODE_LEADING * boxes.code_size
            top, left = boxes.code.top + number * leading, boxes.code.left
            bar = geometry.rectangle(top, left, leading, boxes.code.width)
            elements.append(geometry.polygons([bar], colour_of(colours.WASH), NAMED["frame"], 1.5))
    title = spans.flat(page.title)
    scene = Scene(View(0, 0, width, height, 1), NAMED["paper"], tuple(elements), title, title)
    return export.render(scene, "svg", width)


def add_line(svg, pieces, left, middle, size):
    place = {"x": f"{left + 7:g}", "y": f"{middle + 0.35 * size:g}", "text-anchor": "start"}
    font = {"font-size": str(size), "font-family": SANS, "fill": NAMED["ink"]}
    text = ElementTree.SubElement(svg, "text", place | font)
    for span in pieces:
        style = {
            "font-family": span.is_code and MONO,
            "font-weight": span.is_bold and "bold",
            "font-style": span.is_italic and "italic",
            "font-size": span.rise and f"{0.7 * size:g}",
            "y": f"{middle + (0.35 - 0.38 * span.rise) * size:g}",
            "fill": span.paint and colour_of(span.paint),
        }
        piece = ElementTree.SubElement(text, "tspan", {n: v for n, v in style.items() if v})
        piece.text = span.text.replace(" ", "\N{NO-BREAK SPACE}")


def whole_formulas(words):
    return re.sub(r"\$.*?\$", lambda found: found[0].replace(" ", "\N{NO-BREAK SPACE}"), words)


def add_points(svg, slide, page, box):
    if slide.layout is Layout.TRACE:
        size, lines = masters.SMALL_SIZE, [(point, 0) for point in page.points]
    else:
        size, lines = masters.TEXT_SIZE, []
        for point in page.points:
            first, *rest = textwrap.wrap(f"• {whole_formulas(point)}", int(box.width / size / 0.48))
            lines += [(first, 0), *((line, 0.7 * size) for line in rest)]
    leading = 1.35 * size
    spare = 0 if page.code or slide.layout is Layout.WIDE else box.height - leading * len(lines)
    for number, (line, indent) in enumerate(lines):
        middle = box.top + spare / 2 + (number + 0.5) * leading
        add_line(svg, spans.of_words(line), box.left + indent, middle, size)


def slide_svg(name):
    """`name` is a page's, such as "split", "step", "run-7", "trace-4", "bug" or "cost"."""
    slide, page = PAGES[name]
    boxes, title = arrangement.arranged(slide, page), masters.TITLE
    size = f"0 0 {masters.WIDTH} {masters.HEIGHT}"
    svg = ElementTree.Element(
        "svg", xmlns="http://www.w3.org/2000/svg", viewBox=size, width="480", height="270"
    )
    svg.append(ElementTree.fromstring(drawing(page, boxes)))
    for element in svg.iter():  # Or each tag would be written with a prefix.
        element.tag = element.tag.rpartition("}")[2]
    bold = [span._replace(is_bold=True) for span in spans.of_words(page.title)]
    add_line(svg, bold, title.left, title.top + title.height / 2, masters.TITLE_SIZE)
    for number, line in enumerate(page.code):
        middle = boxes.code.top + (number + 0.5) * arrangement.CODE_LEADING * boxes.code_size
        add_line(svg, spans.of_code(line.text, "#"), boxes.code.left, middle, boxes.code_size)
    add_points(svg, slide, page, boxes.points)
    return ElementTree.tostring(svg, "unicode") + "\n"


if __name__ == "__main__":
    sys.stdout.buffer.write(slide_svg(sys.argv[1]).encode())
