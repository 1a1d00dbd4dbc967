"""The menus' pictures, 640 by 360, seen from the side. They carry no lettering."""

from random import Random

from PIL import Image

from canvas import Canvas, tinted
from colours import (BLUE, BONE, FLAME, GOLD, GREEN, INK, LEATHER, OBSIDIAN, ORANGE, PURPLE, RED, SILVER, SKY, STEEL,
                     STONE, WOOD, YELLOW, Colour, mix, ramp, shade)
from props import torch
from shapes import Shape, arc, box, horn, limb, oval, path, smooth, star, upright
from textures import block

WIDTH, HEIGHT = 10, 5.625


def _scene(*stops: tuple[int, Colour]) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, samples=2)
    canvas.backdrop(tinted(Image.linear_gradient("L"), ramp(*stops)))
    return canvas


def _finish(canvas: Canvas, darkness: float) -> Image.Image:
    """Darkens the corners."""
    picture = canvas.picture().convert("RGB")
    levels = [round(255 * min(1, darkness * (level / 255) ** 2)) for level in range(256)]
    picture.paste(INK, mask=Image.radial_gradient("L").point(levels).resize(picture.size, Image.BILINEAR))
    return picture.convert("RGBA")


def _sparks(canvas: Canvas, random: Random, count: int, area: tuple[float, float, float, float]) -> None:
    for _ in range(count):
        x, y, size = random.uniform(*area[:2]), random.uniform(*area[2:]), random.uniform(0.008, 0.024)
        canvas.glow(x, y, size * 5, ORANGE, 0.5)
        canvas.flat(oval(x, y, size), FLAME)


def _hero(canvas: Canvas, colour: Colour) -> None:
    """From behind, standing on the origin, 1.8 m tall. The right hand is at (0.6, -0.9)."""
    canvas.flat(oval(0, 0, 0.7, 0.1), INK, 0.7, blur=0.04)
    for side in (-1, 1):
        canvas.solid(limb((0.14 * side, -0.7), (0.27 * side, -0.08), 0.12, 0.09), shade(LEATHER, -0.45))
        canvas.solid(oval(0.31 * side, -0.04, 0.14, 0.07), shade(LEATHER, -0.45))
        canvas.solid(limb((0.3 * side, -1.3), (0.58 * side, -0.92), 0.1, 0.075), shade(colour, -0.55))
        canvas.solid(oval(0.6 * side, -0.9, 0.08), LEATHER)
    cloak = path("-0.26 -1.46, 0.26 -1.46, 0.34 -0.9, 0.36 -0.32, 0.36 -0.32, 0.08 -0.42, -0.16 -0.28, -0.4 -0.44, "
                 "-0.74 -0.4, -0.74 -0.4, -0.42 -0.9")
    canvas.solid(smooth(cloak), shade(colour, -0.2), 0.4)
    for x in (-0.42, -0.14, 0.16):
        canvas.flat(horn((x, -0.44), (x / 2 + 0.04, -0.8), (x / 4, -1.3), 0.05), shade(colour, -0.7), 0.6, 0.015)


def _swordsman(canvas: Canvas, helmeted: bool) -> None:
    with canvas.at(0.6, -0.9, angle=-58):
        canvas.glow(0.6, 0, 0.7, SKY, 0.35)
        canvas.faceted(path("0.1 -0.06, 0.95 -0.06, 1.15 0, 0.95 0.06, 0.1 0.06"), SILVER, (0.6, 0), gloss=0.9)
        canvas.solid(limb((0.11, -0.16), (0.11, 0.16), 0.035), GOLD)
    _hero(canvas, BLUE)
    for x in (-0.31, 0.31):
        canvas.solid(oval(x, -1.35, 0.17, 0.12), shade(STEEL, -0.2), 0.9)
    if helmeted:
        canvas.solid(oval(-0.62, -0.92, 0.24, 0.36), shade(GOLD, -0.15), bevel=0.03)
        canvas.solid(oval(-0.62, -0.92, 0.18, 0.3), shade(BLUE, -0.2))
        canvas.solid(oval(0, -1.6, 0.19, 0.21), shade(STEEL, -0.2), 0.9)
        canvas.solid(horn((0, -1.72), (-0.02, -2.15), (-0.36, -1.8), 0.07), YELLOW)
    else:
        canvas.solid(smooth(star(0, -1.62, 0.26, 0.185, 9), 0.15), shade(ORANGE, -0.15))


def _spearman(canvas: Canvas) -> None:
    canvas.solid(limb((0.55, 0), (0.67, -2), 0.028), WOOD)
    canvas.faceted(path("0.67 -1.92, 0.77 -2.07, 0.7 -2.42, 0.59 -2.08"), SILVER, (0.68, -2.08))
    _hero(canvas, GREEN)
    canvas.solid(smooth([(x, y * 0.4 - 1.37) for x, y in star(0, 0, 0.48, 0.36, 10)], 0.15), shade(BONE, -0.25))
    canvas.solid(smooth(upright("0 -1.92, 0.25 -1.68, 0.2 -1.4, 0 -1.16")), shade(GREEN, -0.15))


def _trapper(canvas: Canvas) -> None:
    canvas.faceted(path("0.6 -0.96, 0.86 -1.26, 1.02 -1.34, 0.95 -1.17, 0.68 -0.88"), SILVER, (0.82, -1.12))
    _hero(canvas, PURPLE)
    canvas.solid(box(-0.03, -1.02, 0.44, 0.46, 0.1), shade(WOOD, -0.25))
    canvas.solid(oval(0, -1.54, 0.16), shade(LEATHER, -0.3))
    canvas.solid(oval(0, -1.63, 0.42, 0.09), shade(PURPLE, -0.2))
    canvas.solid(smooth(upright("0.13 -1.94, 0.2 -1.6"), 0.15), shade(PURPLE, -0.15))
    canvas.solid(box(0, -1.68, 0.37, 0.06), YELLOW)


def _stare(canvas: Canvas, x: float, y: float, size: float, colour: Colour) -> None:
    with canvas.at(x, y, scale=size):
        for side in (-1, 1):
            canvas.glow(side, 0, 1.7, colour, 0.55)
            canvas.flat([(side * u, v) for u, v in path("0.4 0.25, 1.6 -0.4, 1.35 0.25")], shade(colour, 0.7))


def _archway(canvas: Canvas, random: Random) -> None:
    canvas.flat(arc(1.7, 180, 360, (0, -0.4), 32) + path("1.7 1.6, -1.7 1.6"), INK)
    canvas.glow(0, -0.1, 2.5, (44, 130, 190), 0.95)
    shadow = shade(OBSIDIAN, -0.72)
    canvas.flat(upright("0 -1.02, 0.24 -0.92, 0.32 -0.42, 0.6 -0.46, 0.82 -0.86, 0.86 -0.42, 1.26 -0.62, 1.1 -0.2, "
                        "1.24 0.1, 1.3 0.9, 0.98 1, 0.8 0.3, 0.62 0.7, 0.82 1.6, 0.26 1.6, 0 1"), shadow)
    for side in (-1, 1):
        canvas.flat(horn((0.18 * side, -0.8), (0.8 * side, -0.95), (0.5 * side, -1.6), 0.11), shadow)
    _stare(canvas, 0, -0.66, 0.13, SKY)
    canvas.flat(box(0, 1.5, 3.2, 0.5), SKY, 0.4, blur=0.2)
    for side in (-1, 1):
        for row in range(4):
            tone = shade(STONE, random.uniform(0.08, 0.2))
            canvas.solid(box(side * (1.9 + 0.05 * (row % 2)), -0.15 + 0.5 * row, 0.56 + 0.1 * (row % 2), 0.48, 0.04),
                         tone, bevel=0.04)
    for index in range(11):
        start, end = 180 + index * 180 / 11 + 0.4, 180 + (index + 1) * 180 / 11 - 0.4
        outer, inner = (2.36, 1.52) if index == 5 else (2.18, 1.62)
        canvas.solid(arc(outer, start, end, (0, -0.4), 3) + arc(inner, end, start, (0, -0.4), 3),
                     shade(STONE, random.uniform(0.08, 0.22)), bevel=0.04)
    canvas.faceted(upright("0 -2.56, 0.13 -2.34, 0 -2.1"), SKY, (0, -2.34), gloss=0.9)


def dungeon() -> Image.Image:
    canvas, random = _scene((0, INK), (255, shade(STONE, -0.6))), Random(1)
    for row in range(9):
        for column in range(11):
            block(canvas, column - 5 + row % 2 / 2, row / 2 - 2.65, 1, 0.5, shade(STONE, random.uniform(-0.4, -0.15)))
    _archway(canvas, random)
    for step in range(3):
        y = 1.78 + 0.42 * step
        for column in range(-3, 4):
            width = 1.6 + 0.3 * step
            block(canvas, width * (column + step % 2 / 2), y, width, 0.43, shade(STONE, -0.12 * step), 1.2)
    canvas.flat(path("-1.6 1.6, 1.6 1.6, 2.8 2.9, -2.8 2.9"), SKY, 0.2, blur=0.12)
    for x in (-3.25, 3.25):
        canvas.glow(x, -0.5, 2.5, ORANGE, 0.42)
        with canvas.at(x, -0.3, scale=1.9):
            torch(canvas, x)
        _sparks(canvas, random, 9, (x - 0.4, x + 0.4, -2, -0.9))
    with canvas.at(-0.75, 2.62, scale=1.15):
        _swordsman(canvas, False)
    return _finish(canvas, 1.15)


def _ridge(random: Random, y: float, roughness: float) -> Shape:
    """Peaks that rise towards both sides of the picture."""
    peaks = [(x / 3 + random.uniform(-0.1, 0.1), y - roughness * random.random() * (0.25 + (x / 13) ** 2) * (1 + x % 2))
             for x in range(-16, 17)]
    return peaks + path("5.4 2.9, -5.4 2.9")


def _colossus(canvas: Canvas) -> None:
    hide: Colour = (92, 28, 36)
    for side in (-1, 1):
        def own(text: str) -> Shape:
            return [(side * x, y) for x, y in path(text)]

        for spike in ("1 -0.9, 1.3 -1.3, 1.25 -1.85", "1.3 -0.8, 1.8 -1.1, 1.9 -1.55"):
            root, bend, tip = own(spike)
            canvas.solid(horn(root, bend, tip, 0.17), shade(OBSIDIAN, -0.2))
        canvas.solid(smooth(own("0.1 0.4, 0.9 0.2, 1.25 1, 1.05 1.4, 1.4 1.8, 0.45 1.8, 0.55 1.2")), shade(hide, -0.3))
        canvas.solid(smooth(own("1 -1, 1.8 -0.8, 2.35 -0.05, 2.3 0.8, 1.7 0.8, 1.7 0.1, 1.1 -0.2")), hide, 0.25)
        for x in (1.8, 2.02, 2.22):
            root, bend, tip = own(f"{x} 0.65, {x + 0.08} 1, {x - 0.16} 1.2")
            canvas.solid(horn(root, bend, tip, 0.09), shade(BONE, -0.3))
    canvas.solid(smooth(upright("0.5 -1.4, 1.45 -0.8, 0.95 0.1, 0.7 0.8, 0 1")), hide, 0.25)
    canvas.glow(0, 0.05, 0.95, RED, 0.8)
    for side in (-1, 1):
        for width, colour in ((0.07, RED), (0.03, YELLOW)):
            for crack in ("0 0.1, 0.3 -0.04, 0.52 0.02, 0.82 -0.26", "0 0.1, 0.14 0.36, 0.44 0.46"):
                canvas.line([(side * x, y) for x, y in path(crack)], width, colour)
        plate = [(side * x, y) for x, y in path("0.75 -1.1, 1.5 -1.08, 1.9 -0.55, 1.35 -0.35, 0.9 -0.6")]
        canvas.faceted(plate, OBSIDIAN, (1.3 * side, -0.78), gloss=0.25)
        canvas.solid(horn((0.3 * side, -1.35), (1.35 * side, -1.5), (0.75 * side, -2.4), 0.2), shade(BONE, -0.2))
    canvas.glow(0, 0.1, 0.3, FLAME)
    canvas.solid(smooth(upright("0.36 -1.7, 0.6 -1.15, 0.42 -0.55, 0.2 -0.25")), shade(hide, 0.06), 0.3)
    canvas.solid(smooth(upright("0 -0.8, 0.38 -0.9, 0.2 -0.38")), shade(ORANGE, 0.3), 0.9)
    for x, y, reach in ((-0.21, -0.86, 0.24), (-0.07, -0.82, 0.12), (0.07, -0.82, 0.12), (0.21, -0.86, 0.24),
                        (-0.1, -0.42, -0.15), (0.1, -0.42, -0.15)):
        canvas.flat([(x - 0.06, y), (x + 0.06, y), (x, y + reach)], shade(hide, -0.6))
    canvas.faceted(upright("0 -1.8, 0.2 -1.5, 0.52 -1.36, 0 -1.08"), OBSIDIAN, (0, -1.4), gloss=0.25)
    _stare(canvas, 0, -1.12, 0.24, ORANGE)


def arena() -> Image.Image:
    canvas = _scene((0, (34, 16, 44)), (70, (112, 32, 48)), (130, RED), (175, ORANGE), (255, YELLOW))
    random = Random(2)
    canvas.glow(0, -0.2, 3.6, shade(ORANGE, 0.4), 0.85)
    for y, roughness, depth in ((0.9, 1.1, 0.35), (1.3, 0.9, 0.68)):
        canvas.flat(_ridge(random, y, roughness), mix(RED, shade(OBSIDIAN, -0.3), depth))
    canvas.flat(box(0, 1.5, 11, 0.5), ORANGE, 0.6, blur=0.18)
    canvas.flat(box(0, 2.2, 11, 1.4), (250, 136, 24))
    with canvas.at(0, -0.12):
        _colossus(canvas)
    canvas.flat(box(0, 1.75, 11, 0.3), shade(ORANGE, 0.2), blur=0.04)
    for _ in range(40):
        streak = oval(random.uniform(-5, 5), random.uniform(1.6, 2.3), random.uniform(0.15, 0.55), 0.025)
        canvas.flat(streak, random.choice((FLAME, RED, YELLOW)), 0.8)
    canvas.solid(_ridge(random, 2.35, 0.22), shade(OBSIDIAN, -0.45), 0.25, bevel=0.03)
    for x, height in ((-4.1, 0.7), (-4.7, -0.5), (-3.7, 1.6), (4.2, 0.4), (4.8, -0.3), (3.8, 1.7)):
        spire = [(x - 0.5, 2.9), (x - 0.28, height + 0.5), (x * 1.02, height), (x + 0.3, height + 0.7), (x + 0.5, 2.9)]
        canvas.faceted(spire, shade(OBSIDIAN, -0.2), (x, height + 0.9), gloss=0.16)
    with canvas.at(-2.75, 2.62, scale=0.72):
        _spearman(canvas)
    with canvas.at(2.7, 2.62, scale=0.72):
        _trapper(canvas)
    with canvas.at(-0.1, 2.72, scale=0.78):
        _swordsman(canvas, True)
    _sparks(canvas, random, 60, (-5, 5, -2.6, 1.6))
    return _finish(canvas, 0.7)
