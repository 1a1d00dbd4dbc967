"""Weapons and armour, each drawn about its grip and pointing along +x."""

from canvas import Canvas
from colours import BLUE, BONE, GOLD, GREEN, IRON, LEATHER, RED, SILVER, SKY, STEEL, WHITE, WOOD, Colour, shade
from poses import Pose
from shapes import box, horn, limb, mirrored, oval, path, smooth, star


def _blade(canvas: Canvas, length: float, width: float) -> None:
    canvas.solid(limb((-0.13, 0), (0.1, 0), 0.028), LEATHER)
    canvas.solid(oval(-0.14, 0, 0.042), GOLD, gloss=0.9)
    edge = [(0.1, -width), (length - 0.15, -width), (length, 0), (length - 0.15, width), (0.1, width)]
    canvas.solid(edge, STEEL, relief=0.3)
    canvas.flat(edge[:3] + [(0.1, 0)], (240, 247, 255))
    canvas.solid(limb((0.1, -2.4 * width), (0.1, 2.4 * width), 0.03), GOLD, gloss=0.9)


def sword(canvas: Canvas, pose: Pose) -> None:
    _blade(canvas, 0.78, 0.052)


def dagger(canvas: Canvas, pose: Pose) -> None:
    _blade(canvas, 0.48, 0.042)


def spear(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(limb((-0.66, 0), (0.56, 0), 0.026), shade(WOOD, 0.25))
    for _ in canvas.both_sides():
        canvas.solid(horn((0.5, 0), (0.42, 0.1), (0.3, 0.11), 0.035), GREEN, outline=0.7)
    canvas.faceted(mirrored("0.48 0, 0.6 0.08, 0.86 0"), SILVER, (0.61, 0), gloss=0.9)


def shield(canvas: Canvas, pose: Pose) -> None:
    """Tilted towards the sky, so that its face shows."""
    with canvas.at(0.13, 0.02, angle=28):
        canvas.solid(oval(0, 0, 0.2, 0.33), GOLD, gloss=0.8, bevel=0.025)
        canvas.solid(oval(0.005, 0, 0.15, 0.275), BLUE, outline=0.5)
        canvas.flat(mirrored("0.14 0, 0.05 0.05, 0.01 0.25, -0.03 0.05, -0.13 0"), WHITE)


def hammer(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(limb((-0.2, 0), (0.55, 0), 0.032), LEATHER)
    canvas.faceted(mirrored("0.6 0.05, 0.73 0"), GOLD, (0.63, 0))
    canvas.faceted(box(0.5, 0, 0.25, 0.44, 0.04), shade(IRON, 0.25), (0.5, 0), top=0.7)
    for _ in canvas.both_sides():
        canvas.solid(box(0.5, 0.125, 0.27, 0.045), GOLD, gloss=0.8)
    canvas.glow(0.5, 0, 0.16, SKY, 0.9)
    canvas.flat(star(0.5, 0, 0.075, 0.028, 4), (225, 248, 255))


def arrow(canvas: Canvas) -> None:
    """From the nock at the origin to x = 0.8."""
    canvas.solid(mirrored("0.05 0, 0 0.06, 0.13 0.06, 0.21 0"), RED, outline=0.7)
    canvas.solid(limb((0.03, 0), (0.68, 0), 0.016), BONE, outline=0.7)
    canvas.faceted(mirrored("0.66 0, 0.63 0.06, 0.8 0"), SILVER, (0.68, 0))


def bow(canvas: Canvas, pose: Pose) -> None:
    bend = max(0, pose.draw)
    tip = -0.17 - 0.08 * bend, 0.52 - 0.05 * bend
    nock = -0.18 - 0.36 * bend
    for _ in canvas.both_sides():
        canvas.line([tip, (nock, 0)], 0.016, BONE)
        canvas.solid(horn((0.02, 0), (0.05, 0.32), (tip[0] - 0.03, tip[1] + 0.04), 0.045), shade(WOOD, 0.1))
    if bend:
        with canvas.at(nock):
            arrow(canvas)


def claws(canvas: Canvas, pose: Pose) -> None:
    for angle in (-36, 36, 0):
        with canvas.at(angle=angle):
            canvas.solid(horn((0.04, 0), (0.19, 0.035), (0.29, -0.04), 0.038), BONE, gloss=0.8, outline=0.8)


def pauldrons(canvas: Canvas, colour: Colour, size: float = 1) -> None:
    for _ in canvas.both_sides():
        with canvas.at(0, 0.31, scale=size):
            canvas.solid(smooth(path("-0.17 -0.08, 0.17 -0.08, 0.15 0.13, 0 0.19, -0.15 0.13")), GOLD, gloss=0.8)
            canvas.solid(oval(0, 0.015, 0.125, 0.11), colour, gloss=1, outline=0.6)


def quiver(canvas: Canvas, tips: Colour) -> None:
    with canvas.at(-0.28, 0, angle=108):
        for y in (-0.05, 0.05, 0):
            canvas.solid(limb((0.15, y * 0.6), (0.36 - abs(y), y * 1.5), 0.016, 0.034), tips, outline=0.7)
        canvas.solid(limb((-0.2, 0), (0.14, 0), 0.065, 0.08), LEATHER)
        canvas.solid(box(0.15, 0, 0.06, 0.18), WOOD, outline=0.7)
