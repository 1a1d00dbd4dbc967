"""Noise that tiles without a seam, and the masonry that both games' tiles are made of."""

from random import Random

from PIL import Image, ImageChops

from canvas import Canvas, gain
from colours import INK, Colour, shade
from shapes import box


def noise(seed: int, size: int, *cells: int) -> Image.Image:
    """A square of levels about 128 that wraps at its edges. Each entry of `cells` adds an octave, a weaker one."""
    random = Random(seed)
    result = Image.new("L", (size, size))
    for octave, count in enumerate(cells):
        grid = Image.frombytes("L", (count, count), random.randbytes(count * count))
        repeated = Image.new("L", (3 * count, 3 * count))
        for index in range(9):
            repeated.paste(grid, (index % 3 * count, index // 3 * count))
        layer = repeated.resize((size, size), Image.BICUBIC, (count, count, 2 * count, 2 * count))
        result = Image.blend(result, layer, 1 / (1 + octave * 1.3))
    return result


def weathered(canvas: Canvas, seed: int, strength: float = 0.1) -> Image.Image:
    """The finished tile, with a fine grain."""
    tile = canvas.picture().convert("RGB")
    grain = gain(noise(seed, tile.width, 8, 16, 32), strength, round(128 * (1 - strength)))
    return ImageChops.add(tile, grain.convert("RGB"), 1, -128)


def blank(colour: Colour) -> Canvas:
    canvas = Canvas(1)
    canvas.backdrop(Image.new("RGB", (1, 1), colour))
    return canvas


def block(canvas: Canvas, x: float, y: float, width: float, height: float, colour: Colour, relief: float = 0.8) -> None:
    """A dressed stone, with its share of the joints left bare."""
    canvas.solid(box(x, y, width - 0.04, height - 0.04, 0.045), colour, 0.3, bevel=0.025, relief=relief, outline=0)


def wall_face(colour: Colour, coping: Colour, rows: int, seed: int) -> Canvas:
    """Courses of stone under a ledge, darker towards the ground. It repeats sideways."""
    canvas, random = blank(shade(colour, -0.7)), Random(seed)
    for row in range(rows):
        tones = [shade(colour, random.uniform(-0.07, 0.04) - 0.42 * row / rows) for _ in range(2)]
        for column in range(4):
            x, y = (column - 1.5 + row % 2 / 2) / 2, -0.4 + 0.9 * (row + 0.5) / rows
            block(canvas, x, y, 0.51, 0.9 / rows + 0.01, tones[column % 2], 1.1)
    canvas.flat(box(0, -0.4, 2, 0.16), INK, 0.6, blur=0.04)
    canvas.solid(box(0, -0.47, 2, 0.16), coping, bevel=0.02)
    canvas.flat(box(0, 0.52, 2, 0.14), INK, 0.7, blur=0.04)
    return canvas
