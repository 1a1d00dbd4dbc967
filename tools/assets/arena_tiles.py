"""The volcano's tiles. The floors share the stones that cross their edges, so any may lie beside any other."""

import math
from random import Random

from PIL import Image

from canvas import Canvas, tinted
from colours import BASALT, FLAME, OBSIDIAN, ORANGE, RED, SKY, Colour, mix, ramp, shade
from shapes import Point, Shape, box, cell, lump, oval, path, ring, smooth, star
from sheets import sheet
from textures import blank, block, noise, wall_face, weathered

CLIFF: Colour = (98, 82, 128)
MARBLE: Colour = (92, 124, 146)

RIM = path("-0.44 -0.4, 0.13 -0.53, -0.5 0.17")  # Stones that cross a tile's edge, and so repeat in all.


def _repeated(sites: Shape) -> list[tuple[int, Point]]:
    return [(i, (x + dx, y + dy)) for i, (x, y) in enumerate(sites) for dx in (-1, 0, 1) for dy in (-1, 0, 1)]


def _cells(sites: Shape, gap: float) -> list[tuple[int, Point, Shape]]:
    """Each stone of the repeating pattern that can show in the tile: its number, its site and its outline."""
    repeated = _repeated(sites)
    points = [site for _, site in repeated]
    return [(i, site, cell(site, points, gap)) for i, site in repeated if max(abs(site[0]), abs(site[1])) < 0.95]


def _stone(canvas: Canvas, shape: Shape, tone: float) -> None:
    canvas.solid(smooth(shape, 0.1), shade(BASALT, tone), 0.22, bevel=0.03, relief=0.6, outline=0)


def _basalt(variant: int) -> Canvas:
    """Variants differ in how the middle stone is broken."""
    canvas, random = blank(shade(BASALT, -0.3)), Random(variant)
    for index, _, shape in _cells(RIM + [(0, 0)], 0.028):
        _stone(canvas, shape, (0, -0.05, 0.012, (-0.02, 0.03, -0.09, 0.01)[variant])[index])
    if variant == 1:
        canvas.line(path("-0.1 -0.25, -0.04 -0.08, 0.07 0, 0.09 0.22"), 0.02, shade(BASALT, -0.35))
    for _ in range(3 * (variant == 3)):
        x, y = random.uniform(-0.33, 0.33), random.uniform(-0.33, 0.33)
        canvas.solid(lump(random, x, y, random.uniform(0.035, 0.065)), shade(BASALT, 0.08), outline=0.3)
    return canvas


def _fissure(branches: list[str]) -> Canvas:
    canvas = _basalt(0)
    canvas.glow(0, 0, 0.5, RED, 0.5)
    for width, colour in ((0.075, shade(RED, -0.4)), (0.042, RED), (0.018, shade(ORANGE, 0.3))):
        for branch in map(path, branches):
            for index in range(len(branch) - 1):
                canvas.line(branch[index:index + 2], width * (1 - 0.25 * index), colour)
    canvas.glow(0, 0, 0.14, FLAME, 0.4)
    return canvas


def _lava() -> Image.Image:
    """Bright veins follow the middle contour of one noise, over the slow swell of another."""
    veins = noise(11, 64, 3, 6).point([round(255 * math.exp(-abs(level - 128) / 20)) for level in range(256)])
    heat = Image.blend(veins, noise(3, 64, 4, 8, 16), 0.42)
    return tinted(heat, ramp((0, (110, 20, 22)), (55, (190, 44, 20)), (110, (236, 96, 20)), (170, (255, 176, 48)),
                             (225, FLAME), (255, FLAME)))


def _sanctuary(rune: bool) -> Canvas:
    canvas = blank(shade(MARBLE, -0.35))
    block(canvas, 0, 0, 1, 1, MARBLE, 0.6)
    inlay = mix(MARBLE, SKY, 0.3)
    for x, y in path("-0.5 -0.5, 0.5 -0.5, -0.5 0.5, 0.5 0.5"):
        canvas.solid(star(x, y, 0.13, 0.13, 2), mix(MARBLE, SKY, 0.6), bevel=0.02, outline=0.3)
    canvas.flat(ring(0, 0, 0.3, 0.275), inlay)
    if rune:
        canvas.glow(0, 0, 0.46, SKY, 0.6)
    canvas.flat(star(0, 0, 0.24, 0.07, 4), shade(SKY, 0.75) if rune else inlay)
    return canvas


def _wall_top() -> Canvas:
    canvas = blank(shade(OBSIDIAN, -0.4))
    for index, site, shape in _cells(path("-0.3 -0.28, 0.24 -0.12, -0.12 0.26"), 0.02):
        canvas.faceted(shape, shade(CLIFF, -0.07 * index), site, top=0.68, gloss=0.25)
    return canvas


def _wall_face() -> Canvas:
    canvas = wall_face(shade(CLIFF, -0.3), shade(CLIFF, 0.15), 1, 2)
    for x in (-0.25, 0.25):
        canvas.flat([(x - 0.17, -0.32), (x + 0.02, -0.32), (x - 0.17, 0.3)], shade(CLIFF, 0.1), 0.35)
        canvas.flat([(x + 0.21, -0.3), (x + 0.21, 0.45), (x - 0.02, 0.45)], shade(OBSIDIAN, -0.4), 0.45)
    canvas.flat(box(0, 0.52, 2, 0.3), RED, 0.3, blur=0.09)
    return canvas


def _pillar() -> Canvas:
    canvas, random = _basalt(0), Random(4)
    canvas.flat(oval(0, 0, 0.45), shade(OBSIDIAN, -0.7), blur=0.015)
    canvas.faceted(lump(random, 0, 0, 0.49, 11), CLIFF, (-0.02, -0.03), top=0.7, gloss=0.3)
    canvas.faceted(lump(random, -0.02, -0.03, 0.29, 6), shade(CLIFF, 0.15), (-0.04, -0.07), top=0.55)
    return canvas


def tiles() -> Image.Image:
    fissures = (["0 0, -0.1 -0.14, -0.08 -0.28, -0.2 -0.42", "0 0, 0.16 0.02, 0.27 0.14, 0.43 0.12",
                 "0 0, -0.08 0.15, -0.24 0.2, -0.3 0.38"],
                ["0 0, 0.12 -0.1, 0.14 -0.26, 0.32 -0.38", "0 0, -0.16 -0.03, -0.28 0.07, -0.44 0.02",
                 "0 0, 0.02 0.16, 0.14 0.26, 0.12 0.42"])
    floors = [_basalt(variant) for variant in range(4)] + [_fissure(branches) for branches in fissures]
    built = [_sanctuary(False), _wall_top(), _wall_face(), _pillar(), _sanctuary(True)]
    return sheet([weathered(canvas, 1, 0.08) for canvas in floors] + [_lava()]
                 + [weathered(canvas, 1, 0.08) for canvas in built], 4)
