"""Render figures with other people's renderers, and read the tiles back from the pixels."""

import io
from pathlib import Path

import pypdfium2
import reportlab
from PIL import Image

from support.commands import need

# resvg drops text silently when it has no font, so it is given one.
VERA = str(Path(reportlab.__file__).parent / "fonts" / "Vera.ttf")


def svg_image(svg, width):
    try:
        import resvg_py
    except ImportError:
        need(False, "resvg-py does not load; under Wine 8 it can't, for want of a DLL")
    png = resvg_py.svg_to_bytes(
        svg_string=svg if isinstance(svg, str) else svg.decode(),
        width=width,
        skip_system_fonts=True,
        font_files=[VERA],
        sans_serif_family="Bitstream Vera Sans",
    )
    return png_image(bytes(png))


def png_image(png):
    return Image.open(io.BytesIO(png)).convert("RGB")


def pdf_image(pdf, width, page=0):
    sheet = pypdfium2.PdfDocument(pdf)[page]
    return sheet.render(width / sheet.get_width()).to_pil().convert("RGB")


def pdf_text(pdf, page=0):
    return pypdfium2.PdfDocument(pdf)[page].get_textpage().get_text_range()


def file_image(path, width):
    content = Path(path).read_bytes()
    if Path(path).suffix == ".png":
        return png_image(content)
    return (svg_image if Path(path).suffix == ".svg" else pdf_image)(content, width)


class Picture:
    """A picture of a rectangular board. It finds the board by its border."""

    def __init__(self, image, rows, cols=None):
        self.image, self.rows, self.cols = image, rows, cols or rows
        self.pixels = image.load()
        ink = image.convert("L").point(lambda grey: 255 * (grey < 150))
        self.left, self.right = self._extent(ink.resize((ink.width, 1), Image.BOX))
        self.top, self.bottom = self._extent(ink.resize((1, ink.height), Image.BOX))
        self.cell = (self.right - self.left) / self.cols

    @staticmethod
    def _extent(profile):
        """The middles of the first and last solid lines."""
        shares = profile.tobytes()
        solid = [at for at, share in enumerate(shares) if share > 0.93 * max(shares)]
        first = next(at for at in solid if at + 1 not in solid)
        last = next(at for at in reversed(solid) if at - 1 not in solid)
        return (solid[0] + first + 1) / 2, (last + solid[-1] + 1) / 2

    def at(self, row, col):
        return self.pixels[int(self.left + col * self.cell), int(self.top + row * self.cell)]

    def colour(self, row, col):
        """A cell's colour, taken above any label."""
        return self.at(row + 0.2, col + 0.5) if self.cell > 30 else self.at(row + 0.5, col + 0.5)

    def cells(self):
        return [(r, c) for r in range(self.rows) for c in range(self.cols)]

    def holes(self):
        return [cell for cell in self.cells() if max(self.colour(*cell)) < 20]

    def is_labelled(self, row, col):
        ground = self.colour(row, col)
        spots = [(row + y / 40, col + x / 40) for y in range(15, 26) for x in range(12, 29)]
        return any(abs(sum(self.at(*spot)) - sum(ground)) > 120 for spot in spots)

    def regions(self):
        """The groups of cells that no line and no change of colour separates."""
        group = {cell: {cell} for cell in self.cells()}
        for r, c in self.cells():
            for dr, dc in (0, 1), (1, 0):
                other = r + dr, c + dc
                if other in group and self._joined((r, c), dr, dc):
                    merged = group[r, c] | group[other]
                    group.update(dict.fromkeys(merged, merged))
        return {frozenset(cells) for cells in group.values()}

    def tiles(self):
        return {region for region in self.regions() if len(region) > 1}

    def _joined(self, cell, dr, dc):
        ground = self.colour(*cell)
        row, col = cell[0] + 0.5 + dr / 2, cell[1] + 0.5 + dc / 2
        reach = max(2, int(self.cell / 14))
        crossing = [
            self.at(row + dr * step / self.cell, col + dc * step / self.cell)
            for step in range(-reach, reach + 1)
        ]
        return all(abs(sum(pixel) - sum(ground)) < 20 for pixel in crossing)


def colour_regions(picture):
    """The groups of touching cells of one colour, whatever lines run between them."""
    left, regions = set(picture.cells()), set()
    while left:
        region = [left.pop()]
        colour = picture.colour(*region[0])
        for r, c in region:
            for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if cell in left and abs(sum(picture.colour(*cell)) - sum(colour)) < 50:
                    left.remove(cell)
                    region.append(cell)
        regions.add(frozenset(region))
    return regions


def painted_cells(picture):
    """The cells that have one of the default style's three colours."""
    colours = {(0xFF, 0xF3, 0xB0), (0x7F, 0xB8, 0xE6), (0xC8, 0x55, 0x1B)}
    return {cell for cell in picture.cells() if picture.colour(*cell) in colours}
