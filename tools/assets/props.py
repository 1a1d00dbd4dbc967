"""Pickups, doors, projectiles and scenery."""

import math
from collections.abc import Callable
from random import Random

from PIL import Image

import gear
from canvas import Canvas
from colours import (BONE, FLAME, GOLD, INK, IRON, LEATHER, ORANGE, RED, SILVER, SKY, STEEL, STONE, WHITE, WOOD, YELLOW,
                     Colour, mix, shade)
from poses import Pose
from shapes import Shape, arc, box, horn, limb, lump, oval, path, polar, ring, smooth, star, upright
from sheets import Pictures, sheet

ROCK: Colour = (140, 124, 120)


def _emblem(metal: Colour, radius: float) -> Shape:
    """Gold is round and silver a diamond, so that shape as well as colour matches a key to its door."""
    return oval(0, 0, radius) if metal == GOLD else star(0, 0, radius * 1.25, radius * 1.25, 2) + [(radius * 1.25, 0)]


def key(canvas: Canvas, metal: Colour) -> None:
    with canvas.at(angle=-40):
        for x, length in ((0.2, 0.13), (0.33, 0.17)):
            canvas.solid(box(x, length / 2 + 0.01, 0.075, length), metal, 0.9)
        canvas.solid(limb((-0.06, 0), (0.37, 0), 0.042), metal, 1)
        with canvas.at(-0.22):
            canvas.solid(_emblem(metal, 0.18) + _emblem(metal, 0.08)[::-1], metal, 1)
        canvas.solid(box(0.02, 0, 0.05, 0.15), metal, 1)


def flame(canvas: Canvas, phase: float) -> None:
    """Seen from the side, rising from the origin to y = -0.5. `phase` is in radians."""
    lean, height = 0.07 * math.sin(phase), 0.52 + 0.05 * math.cos(2 * phase)
    tongue = 0.27 + 0.07 * math.cos(phase)
    for scale, colour in ((1, RED), (0.8, ORANGE), (0.56, YELLOW), (0.32, shade(FLAME, 0.7))):
        with canvas.at(0, 0.03 * (1 - scale), scale=scale):
            canvas.flat(smooth([(0, 0.13), (0.19, 0.02), (0.15 - lean / 2, -tongue), (0.08 - lean, -0.22),
                                (lean, -height), (lean, -height), (-0.07 - lean, -0.26), (-0.14, tongue - 0.56),
                                (-0.19, 0.02)]), colour)


def torch(canvas: Canvas, phase: float) -> None:
    canvas.solid(smooth(upright("0 0.1, 0.13 0.16, 0.11 0.36, 0 0.46")), IRON)
    canvas.solid(limb((0, 0.05), (0, 0.34), 0.05, 0.032), WOOD)
    canvas.glow(0, -0.08, 0.4, ORANGE, 0.55)
    with canvas.at(0, 0.02, scale=0.86):
        flame(canvas, phase)
    canvas.solid(upright("0.15 0.04, 0.08 0.17"), shade(IRON, 0.1), 0.7)


def _door(metal: Colour) -> Image.Image:
    canvas = Canvas(1, 2)
    for index, x in enumerate((-0.33, -0.11, 0.11, 0.33)):
        canvas.solid(box(x, 0, 0.22, 1.95), shade(LEATHER if metal == GOLD else IRON, -0.12 * (index % 2)), bevel=0.03)
    for _ in canvas.both_sides():
        for y in (0.5, 0.89):
            canvas.solid(box(0, y, 0.96, 0.16), metal, 0.9, bevel=0.025)
            for x in (-0.33, -0.11, 0.11, 0.33):
                canvas.solid(oval(x, y, 0.028), metal, 1, outline=0.5)
    canvas.solid(_emblem(metal, 0.31), metal, 0.9, bevel=0.04)
    canvas.solid(_emblem(metal, 0.22), shade(metal, -0.1), 0.9, outline=0.4)
    canvas.flat(oval(0, -0.045, 0.06), INK)
    canvas.flat(upright("0.02 -0.03, 0.05 0.13"), INK)
    return canvas.sprite(1)


def _potion(canvas: Canvas) -> None:
    canvas.solid(box(0, -0.29, 0.13, 0.13, 0.03), WOOD)
    canvas.solid(arc(0.25, -70, 250, (0, 0.09), 28) + path("-0.085 -0.24, 0.085 -0.24"), shade(SKY, 0.6))
    canvas.solid(arc(0.215, -32, 212, (0, 0.09), 24), (232, 58, 70), 0.5, outline=0)
    canvas.solid(box(0, -0.23, 0.23, 0.06, 0.03), shade(SKY, 0.6))
    canvas.flat(box(0, 0.13, 0.19, 0.06), WHITE)
    canvas.flat(box(0, 0.13, 0.06, 0.19), WHITE)
    canvas.flat(horn((-0.11, -0.05), (-0.2, 0.02), (-0.18, 0.16), 0.025), WHITE, 0.8)


def _crate(canvas: Canvas) -> None:
    for index in range(4):
        canvas.solid(box(0, -0.33 + 0.22 * index, 0.9, 0.22), shade(WOOD, -0.25 + 0.08 * (index % 2)), bevel=0.02)
    with canvas.at(angle=-45):
        canvas.solid(box(0, 0, 1.1, 0.15), WOOD, bevel=0.02)
    for angle in (0, 180, 90, 270):
        with canvas.at(angle=angle):
            canvas.solid(box(0, 0.42, 0.96, 0.14), shade(WOOD, 0.12), bevel=0.02)
    for x, y in star(0, 0, 0.39, 0.39, 2):
        canvas.solid(box(x - y, x + y, 0.2, 0.2, 0.03), shade(IRON, 0.2), 0.8, bevel=0.025)
        canvas.solid(oval(x - y, x + y, 0.025), STEEL, outline=0.5)


def _barrel(canvas: Canvas) -> None:
    canvas.solid(oval(0, 0, 0.48), shade(RED, -0.15))
    for angle in range(0, 360, 24):
        canvas.line([polar(0.38, angle), polar(0.47, angle)], 0.014, shade(RED, -0.65))
    canvas.solid(oval(0, 0, 0.39), shade(IRON, 0.25), 0.9, bevel=0.025)
    canvas.solid(oval(0, 0, 0.32), WOOD, bevel=0.03, outline=0.8)
    for y in (-0.18, -0.06, 0.06, 0.18):
        half = math.sqrt(0.31 ** 2 - y * y)
        canvas.line([(-half, y), (half, y)], 0.018, shade(WOOD, -0.55))
    canvas.solid(upright("0 -0.25, 0.23 0.16"), YELLOW, bevel=0.015, outline=0.8)
    canvas.flat(limb((0, -0.1), (0, 0.02), 0.028, 0.018), INK)
    canvas.flat(oval(0, 0.095, 0.026), INK)


def _stairs() -> Image.Image:
    """They climb towards the top of the picture, into daylight."""
    canvas = Canvas(2)
    for step in range(6):
        colour = mix(shade(STONE, 0.1), FLAME, (step / 5) ** 1.5)
        canvas.solid(box(0, 0.8 - 0.32 * step, 1.6, 0.33), shade(colour, -0.45), bevel=0.02)
        canvas.solid(box(0, 0.76 - 0.32 * step, 1.6, 0.24), colour, bevel=0.02, outline=0)
    canvas.glow(0, -0.9, 1, WHITE, 0.6)
    for x in (-0.86, 0.86):
        canvas.solid(box(x, 0, 0.22, 1.9), shade(STONE, 0.3), bevel=0.03)
        for y in (-0.84, 0.84):
            canvas.faceted(box(x, y, 0.25, 0.27), shade(STONE, 0.4), (x, y), top=0.5)
    return canvas.sprite(1)


def _arrow(canvas: Canvas) -> None:
    with canvas.at(-0.4):
        gear.arrow(canvas)


def _spear(canvas: Canvas) -> None:
    with canvas.at(-0.1):
        gear.spear(canvas, Pose())


def _boulder(canvas: Canvas) -> None:
    sides = lump(Random(2), 0, 0, 0.8, 11)
    canvas.faceted(sides, shade(ROCK, -0.3), (-0.05, -0.06), top=0.66, gloss=0.3)
    canvas.glow(0, 0, 0.66, RED, 0.6)
    for width, colour in ((0.1, shade(RED, -0.4)), (0.06, ORANGE), (0.022, FLAME)):
        for crack in ("-0.52 -0.3, -0.22 -0.2, -0.02 0.02, 0.26 -0.04, 0.56 0.2", "-0.02 0.02, -0.12 0.3, 0.04 0.58",
                      "0.26 -0.04, 0.22 -0.32, 0.32 -0.5"):
            canvas.line(path(crack), width, colour)


def _rock(canvas: Canvas) -> None:
    canvas.faceted(lump(Random(8), 0, 0, 0.53, 9), ROCK, (-0.05, -0.07), top=0.6, gloss=0.35)
    canvas.line(path("-0.2 -0.2, -0.06 -0.1, -0.08 0.04, 0.06 0.12"), 0.018, shade(ROCK, -0.45))


def _snare(opening: float) -> Image.Image:
    canvas = Canvas(1.5)
    canvas.solid(box(0, 0, 1.24, 0.1), IRON)
    canvas.solid(box(0, 0, 0.09, 0.9 * opening), IRON)
    canvas.solid(oval(0, 0, 0.15), ORANGE, 0.7)
    for side in canvas.both_sides():
        def squashed(shape: Shape) -> Shape:
            return [(x, y * opening + 0.06 * (1 - opening)) for x, y in shape]

        for angle in range(22, 170, 27):
            left, right, (x, y) = squashed([polar(0.46, angle - 11), polar(0.46, angle + 11), polar(0.46, angle)])
            canvas.solid([left, right, (x * (1 - 0.4 * opening), y - 0.17 * math.sin(math.radians(angle)))], BONE)
        canvas.solid(squashed(arc(0.54, 0, 180)) + [(x, y - 0.07) for x, y in squashed(arc(0.48, 172, 8))], STEEL, 0.9)
    for x in (-0.53, 0.53):
        canvas.solid(ring(x, 0, 0.09, 0.03), GOLD, 0.9)
    return canvas.sprite(2)


def drawn(draw: Callable[[Canvas], None], width: float, height: float = 0, shadow: float = 2.5) -> Image.Image:
    canvas = Canvas(width, height)
    draw(canvas)
    return canvas.sprite(shadow)


def _torch_frame(frame: int) -> Image.Image:
    canvas = Canvas(1)
    torch(canvas, math.tau * frame / 6)
    return canvas.picture()


def dungeon() -> Pictures:
    return {
        "gold-key": drawn(lambda canvas: key(canvas, GOLD), 1),
        "silver-key": drawn(lambda canvas: key(canvas, SILVER), 1),
        "gold-door": _door(GOLD),
        "silver-door": _door(SILVER),
        "potion": drawn(_potion, 1),
        "crate": drawn(_crate, 1.25),
        "barrel": drawn(_barrel, 1.25),
        "torch": sheet([_torch_frame(frame) for frame in range(6)], 6),
        "stairs": _stairs(),
        "arrow": drawn(_arrow, 1, 0.5, 1.5),
    }


def arena() -> Pictures:
    return {
        "spear": drawn(_spear, 1.75, 0.5, 1.5),
        "boulder": drawn(_boulder, 2, shadow=4),
        "rock": drawn(_rock, 1.25),
        "snare": sheet([_snare(opening) for opening in (1, 0.6, 0.2)], 3),
    }
