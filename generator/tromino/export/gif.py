"""An animated GIF, through Pillow, which stores only what changes between frames."""

import io
from itertools import chain

from PIL import Image

from tromino.draw.palette import mixed
from tromino.draw.scene import Label, Motion, Scene, Shape
from tromino.errors import TrominoError
from tromino.export.png import painted

DEFAULT_WIDTH = 800
_MAX_PIXELS = 250_000_000
"""In all the frames, which Pillow holds in memory at a byte each."""
_CLEAR = 255
_REST_SECONDS = 5
"""For the programs that repeat a GIF whether it asks or not."""


def render(scene: Scene, width: int | None = None) -> bytes:
    motion = scene.motion
    assert motion, "only an animation is written as a GIF"
    across, down = scene.view.pixels(width or DEFAULT_WIDTH)
    if across * down * motion.frames > _MAX_PIXELS:
        raise TrominoError(
            f"{motion.frames} frames of {across}x{down} are past a GIF's limit of "
            f"{_MAX_PIXELS // 10**6} million pixels; give a smaller width, or write .svg"
        )
    colours = _palette(scene, motion)
    stills = (scene._replace(elements=motion.frame(at)) for at in range(motion.frames))
    first, *rest = (_indexed(painted(still, across), colours) for still in stills)
    times = [motion.seconds] * len(rest) + [motion.loop or max(_REST_SECONDS, motion.seconds)]
    # With no `loop` a GIF plays once. Clear pixels would show the frame before, unless it is wiped.
    options = {"loop": 0} if motion.loop else {}
    options |= {} if scene.background else {"transparency": _CLEAR, "disposal": 2}
    stream = io.BytesIO()
    first.save(
        stream,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=[round(100 * time) * 10 for time in times],
        optimize=False,
        **options,
    )
    return stream.getvalue()


def _palette(scene: Scene, motion: Motion) -> Image.Image:
    """One palette for all frames, or colours would flicker: ours, and blends for smooth edges."""
    flat = dict.fromkeys(filter(None, [scene.background]))
    smooth: dict[str, None] = {}
    for element in chain.from_iterable(shot.elements for shot in motion.shots):
        stroke = None if isinstance(element, Label) else element.stroke
        own = dict.fromkeys(filter(None, (element.fill, stroke)))
        flat |= own
        smooth |= {} if isinstance(element, Shape) and element.fill else own
    blends = (mixed(a, b, share) for share in (0.5, 0.25, 0.75) for a in smooth for b in flat)
    # Pillow looks colours up by their top six bits, so a blend must keep clear of a flat colour.
    apart = [blend for blend in blends if min(_distance(blend, each) for each in flat) > 12]
    colours = [*dict.fromkeys([*flat, *apart])][:_CLEAR]
    image = Image.new("P", (1, 1))
    image.putpalette(bytes.fromhex("".join(colour[1:] for colour in colours)))
    return image


def _distance(one: str, other: str) -> int:
    return max(
        abs(a - b) for a, b in zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    )


def _indexed(image: Image.Image, colours: Image.Image) -> Image.Image:
    frame = image.convert("RGB").quantize(palette=colours, dither=Image.Dither.NONE)
    if image.mode == "RGBA":
        frame.putpalette(bytes(colours.getpalette() or []).ljust(3 * (_CLEAR + 1), b"\0"))
        frame.paste(_CLEAR, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    return frame
