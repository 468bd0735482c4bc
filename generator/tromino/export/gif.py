"""An animated GIF, through Pillow, which stores only what changes between frames."""

import io

from PIL import Image

from tromino.draw.scene import Scene
from tromino.errors import TrominoError
from tromino.export.indexed import SIZE, indexed, palette_of
from tromino.export.png import painted

DEFAULT_WIDTH = 800
_MAX_PIXELS = 250_000_000
"""In all the frames, which Pillow holds in memory at a byte each."""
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
    # One palette for all the frames, or colours would flicker.
    colours = palette_of(
        (each for shot in motion.shots for each in shot.elements), scene.background
    )
    stills = (scene._replace(elements=motion.frame(at)) for at in range(motion.frames))
    first, *rest = (_frame(painted(still, across), colours) for still in stills)
    times = [motion.seconds] * len(rest) + [motion.loop or max(_REST_SECONDS, motion.seconds)]
    # With no `loop` a GIF plays once. Clear pixels would show the frame before, unless it is wiped.
    options = {"loop": 0} if motion.loop else {}
    options |= {} if scene.background else {"transparency": SIZE, "disposal": 2}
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


def _frame(image: Image.Image, colours: tuple[str, ...]) -> Image.Image:
    frame = indexed(image, colours)
    if image.mode == "RGBA":
        frame.putpalette(bytes(frame.getpalette() or []).ljust(3 * (SIZE + 1), b"\0"))
        frame.paste(SIZE, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    return frame
