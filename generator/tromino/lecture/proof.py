"""The figures of the proof, in stand-in colours. An argument has a figure for each click."""

from tromino.draw import geometry
from tromino.draw.picture import GENERAL, SPLIT
from tromino.draw.scene import Disc, Element, Label, Scene, View
from tromino.lecture import boards
from tromino.lecture.colours import PAINTS, PLAIN, TILES
from tromino.lecture.slides import Lecture
from tromino.model import L_FORMS


def five_by_five(lecture: Lecture) -> list[Scene]:
    """A board with no tiling, and then the nine dots that show why."""
    board = [*geometry.empty_board(5, 0.05, PLAIN), *geometry.hole_elements((1, 2), 5, True, True)]
    places = 0.5, 2.5, 4.5
    dots = [Disc(x, y, 0.2, PLAIN.accent) for x in places for y in places]
    view, alts = geometry.board_view(5, 5), lecture.say("five_alt").splitlines()
    stages = zip((board, board + dots), alts, strict=True)
    return [Scene(view, None, tuple(elements), alt, alt) for elements, alt in stages]


def weak_step(lecture: Lecture) -> list[Scene]:
    """A hole at the centre; the centre tile; and where the hypothesis would want the holes."""

    def framed(scene: Scene, *corners: tuple[int, int]) -> Scene:
        boxes = [geometry.rectangle(top, left, 2, 2) for top, left in corners]
        frames = geometry.polygons(boxes, None, PLAIN.accent, 0.08)
        return scene._replace(
            elements=(geometry.polygons(boxes, PLAIN.wash), *scene.elements, frames)
        )

    # Always 8x8: in a 4x4's quadrants every cell touches the centre, so nothing would go wrong.
    blank = boards.drawn(lecture.picture(3, (3, 4), style="blank"))
    split = boards.drawn(lecture.picture(3, (3, 4), view=SPLIT))
    wanted = framed(split, (1, 1), (1, 5), (5, 1), (5, 5))
    return [framed(blank, (3, 3)), split, wanted._replace(description=lecture.say("weak_alt"))]


def smallest(lecture: Lecture) -> Scene:
    """The 1x1 board, over the four 2x2 boards."""
    elements: list[Element] = [
        Label(-1.4, y, f"k = {k}", 0.5, PLAIN.line) for k, y in enumerate((0.5, 3))
    ]
    elements += geometry.hole_elements((0, 0), 1, crossed=True)
    for place, tile in enumerate(L_FORMS):
        row, col = divmod(place, 2)
        own = geometry.tile_shapes([(tile, PLAIN.levels[0])], geometry.line_weight(2))
        hole = geometry.hole_elements((row, col), 2, crossed=True)
        elements += geometry.moved([*own, *hole], 2 + 2.5 * row, 2.5 * col)
    alt = lecture.say("theorem_alt")
    return Scene(View(-2.5, -0.3, 7.3, 7.1, 48), None, tuple(elements), alt, alt)


def inductive_step(lecture: Lecture) -> list[Scene]:
    """A board of any size: first to count its cells, and then at each click of the step."""
    whole = boards.drawn(lecture.picture(view=GENERAL))
    stages = "sizes fills", "", "tile", "tile rings sizes", "tile rings sizes fills"
    scenes = []
    for shown, alt in zip(stages, lecture.say("step_alt").splitlines(), strict=True):
        elements = (each for each in whole.elements if _piece(each) in (*shown.split(), "board"))
        scenes.append(whole._replace(elements=tuple(elements), description=alt))
    return scenes


def _piece(element: Element) -> str:
    """What an element of the general view is part of."""
    if isinstance(element, Disc):
        return "rings"
    if isinstance(element, Label):
        return "sizes" if "×" in element.text else "board"
    if (paint := PAINTS.get(element.fill or "")) and paint.role in TILES:
        return "fills" if paint.pale else "tile"
    return "board"
