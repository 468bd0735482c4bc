"""Draw a figure in any format, and look at it through someone else's renderer."""

import itertools

from support import pixels
from support.latex import compile_latex
from tromino.draw.picture import checked_picture
from tromino.draw.views import picture_scene

FORMATS = ["svg", "png", "pdf", "tex"]


def cells(side):
    return list(itertools.product(range(side), repeat=2))


def drawn(folder, tiling, format="svg", **options):
    """A function from (y, x), in the scene's units, to the colour that someone else drew there."""
    view = picture_scene(checked_picture(tiling.k, tiling.hole, **options)).view
    (file,) = tiling.save(folder / f"f.{format}", width=1500 if format != "tex" else 400, **options)
    if format == "tex":
        body = r"\setbox0\hbox{\input{f}}\pdfpagewidth\wd0\pdfpageheight\ht0\shipout\box0"
        preamble = r"\usepackage{tikz}\hoffset=-1in\voffset=-1in"
        image = pixels.pdf_image(compile_latex(folder, "article", preamble, body), 1500)
    else:
        image = pixels.file_image(file, 1500)
    scale = image.width / view.width
    return lambda y, x: image.getpixel((int((x - view.left) * scale), int((y - view.top) * scale)))
