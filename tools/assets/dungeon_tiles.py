"""The crypt's tiles. Every floor has a joint along each edge, so any may lie beside any other."""

from random import Random

from PIL import Image

from canvas import Canvas
from colours import BONE, GOLD, INK, STONE, Colour, mix, shade
from shapes import box, horn, limb, lump, oval, path, polar, ring, smooth, star
from sheets import sheet
from textures import blank, block, wall_face, weathered

WALL: Colour = (134, 142, 164)
MOSS: Colour = (66, 112, 92)
CLOTH: Colour = (104, 40, 58)

# Stones as their centre and size.
WHOLE = [(0.0, 0.0, 1.0, 1.0)]
HALVES = [(0.0, -0.25, 1.0, 0.5), (0.0, 0.25, 1.0, 0.5)]
QUARTERS = [(x, y, 0.5, 0.5) for x in (-0.25, 0.25) for y in (-0.25, 0.25)]
THIRDS = [(-0.25, 0.0, 0.5, 1.0), (0.25, -0.25, 0.5, 0.5), (0.25, 0.25, 0.5, 0.5)]


def _flagstones(layout: list[tuple[float, float, float, float]], seed: int) -> Canvas:
    canvas, random = blank(shade(STONE, -0.36)), Random(seed)
    for stone in layout:
        block(canvas, *stone, shade(STONE, random.uniform(-0.08, 0.025)), 0.6)
    for _ in range(4):
        pit = lump(random, random.uniform(-0.4, 0.4), random.uniform(-0.4, 0.4), random.uniform(0.012, 0.028))
        canvas.flat(pit, INK, 0.18)
    return canvas


def _cracked() -> Canvas:
    canvas = _flagstones(WHOLE, 5)
    for crack in ("-0.2 -0.48, -0.14 -0.26, 0.02 -0.14, -0.03 0.06, 0.14 0.22, 0.17 0.47",
                  "-0.03 0.06, -0.22 0.14, -0.33 0.3", "0.02 -0.14, 0.2 -0.17, 0.33 -0.1"):
        with canvas.at(0.012, 0.016):
            canvas.line(path(crack), 0.02, shade(STONE, 0.12))
        canvas.line(path(crack), 0.022, shade(STONE, -0.55))
    return canvas


def _mossy() -> Canvas:
    canvas, random = _flagstones(THIRDS, 6), Random(6)
    canvas.glow(0.03, 0.03, 0.46, MOSS, 0.6)
    for _ in range(46):
        along, across = random.triangular(-0.4, 0.4), random.uniform(-0.07, 0.07)
        x, y = (across, along) if random.random() < 0.6 else (abs(along), across)
        canvas.solid(oval(x, y, random.uniform(0.02, 0.05)), shade(MOSS, random.uniform(-0.15, 0.08)), 0.2,
                     relief=0.5, outline=0)
    return canvas


def _bones() -> Canvas:
    canvas, colour = _flagstones(HALVES, 7), mix(BONE, STONE, 0.6)
    for x, y, angle in ((-0.06, 0.1, 25), (0.16, -0.12, -60)):
        with canvas.at(x, y, angle):
            for u, v in path("-0.15 -0.025, -0.15 0.025, 0.15 -0.025, 0.15 0.025"):
                canvas.solid(oval(u, v, 0.035), colour, outline=0.4)
            canvas.solid(limb((-0.14, 0), (0.14, 0), 0.022), colour, outline=0.3)
    return canvas


def _rug() -> Canvas:
    canvas, thread = blank(CLOTH), mix(CLOTH, GOLD, 0.32)
    for radius, colour in ((0.5, thread), (0.465, shade(CLOTH, -0.22)), (0.33, CLOTH)):
        canvas.flat(star(0, 0, radius, radius, 2), colour)
    for x, y in path("0 0, -0.5 -0.5, 0.5 -0.5, -0.5 0.5, 0.5 0.5"):
        canvas.flat(smooth(star(x, y, 0.22, 0.05, 4)), thread)
    return canvas


def _wall_top() -> Canvas:
    canvas = blank(shade(WALL, -0.45))
    for x, y, tone in ((-0.5, -0.25, 0), (0.5, -0.25, 0), (-1, 0.25, -0.07), (0, 0.25, -0.07), (1, 0.25, -0.07)):
        block(canvas, x, y, 1, 0.5, shade(WALL, tone), 1)
    return canvas


def _pillar() -> Canvas:
    canvas = _flagstones(WHOLE, 1)
    canvas.faceted(box(0, 0, 0.92, 0.92, 0.03), shade(WALL, -0.3), (0, 0), top=0.88, gloss=0.25)
    canvas.solid(oval(0, 0, 0.39), WALL)
    for angle in range(0, 360, 24):
        canvas.flat(horn(polar(0.38, angle), polar(0.32, angle), polar(0.26, angle), 0.022), INK, 0.35)
    canvas.solid(oval(0, 0, 0.27), shade(WALL, 0.15), bevel=0.03)
    canvas.flat(ring(0, 0, 0.18, 0.155), INK, 0.25)
    return canvas


def tiles() -> Image.Image:
    canvases = [_flagstones(layout, seed) for seed, layout in enumerate((WHOLE, HALVES, QUARTERS, THIRDS))]
    canvases += [_cracked(), _mossy(), _rug(), _bones()]
    canvases += [_wall_top(), wall_face(shade(WALL, -0.28), shade(WALL, 0.15), 3, 1), _pillar(), blank(INK)]
    return sheet([weathered(canvas, seed) for seed, canvas in enumerate(canvases[:-1])] + [canvases[-1].picture()], 4)
