"""HUD icons and class portraits, seen from the front."""

from collections.abc import Callable

from PIL import Image, ImageChops

from canvas import Canvas
from colours import (BLUE, BONE, GOLD, GREEN, INK, LEATHER, ORANGE, PURPLE, RED, SILVER, SKIN, SKY, STEEL, WHITE,
                     YELLOW, Colour, shade)
from props import drawn, flame, key
from shapes import arc, box, horn, limb, oval, path, ring, smooth, star, upright
from sheets import Pictures


def _heart(canvas: Canvas) -> None:
    shape = upright("0 -0.17, 0 -0.17, 0.1 -0.37, 0.38 -0.37, 0.46 -0.02, 0 0.4, 0 0.4")
    canvas.solid(smooth(shape), (232, 58, 70), 0.6, outline=1.6)
    canvas.flat(limb((-0.28, -0.14), (-0.2, -0.23), 0.035), WHITE, 0.8)


def _key_icon(metal: Colour) -> Image.Image:
    canvas = Canvas(0.8, zoom=1.25)
    with canvas.at(scale=0.92):
        key(canvas, metal)
    return canvas.sprite(1)


def _fire(canvas: Canvas) -> None:
    with canvas.at(0, 0.27, scale=1.4):
        flame(canvas, 0.9)


def _ice(canvas: Canvas) -> None:
    for width, colour in ((0.11, INK), (0.065, shade(SKY, 0.45))):
        for angle in range(30, 390, 60):
            with canvas.at(angle=angle):
                canvas.line(path("0 0, 0.4 0"), width, colour)
                canvas.line(path("0.32 -0.1, 0.23 0, 0.32 0.1"), width * 0.85, colour)
    canvas.faceted(star(0, 0, 0.13, 0.13, 3), SKY, (0, 0), gloss=0.9)


def _poison(canvas: Canvas) -> None:
    canvas.solid(arc(0.3, -35, 215, (0, 0.12), 24) + [(0, -0.44)], shade(GREEN, 0.1), 0.6, outline=1.6)
    canvas.solid(box(0, 0.22, 0.17, 0.14, 0.03), WHITE, outline=0.7)
    canvas.solid(oval(0, 0.08, 0.16, 0.14), WHITE, relief=0.5, outline=0.7)
    for x in (-0.065, 0.065):
        canvas.flat(oval(x, 0.1, 0.042), INK)


def _eyes(canvas: Canvas, y: float) -> None:
    for side in (-1, 1):
        canvas.solid(oval(0.095 * side, y, 0.052, 0.036), WHITE, relief=0.2, outline=0.6)
        canvas.flat(oval(0.09 * side, y, 0.026, 0.033), INK)
        canvas.line([(0.04 * side, y - 0.035), (0.16 * side, y - 0.065)], 0.024, shade(LEATHER, -0.5))


def _face(canvas: Canvas) -> None:
    canvas.solid(smooth(upright("0.2 -0.24, 0.24 0.06, 0.1 0.3")), SKIN, relief=0.6)
    _eyes(canvas, 0.01)
    canvas.flat(upright("0 0.03, 0.03 0.12"), shade(SKIN, -0.25))
    canvas.line(path("-0.06 0.18, 0 0.192, 0.07 0.172"), 0.016, shade(RED, -0.5))


def _warrior(canvas: Canvas) -> None:
    for x in (-0.42, 0.42):
        canvas.solid(oval(x, 0.48, 0.23, 0.19), GOLD, 0.9)
        canvas.solid(oval(x, 0.46, 0.19, 0.14), STEEL, 1)
    canvas.solid(smooth(upright("0 -0.66, 0.14 -0.56, 0.05 -0.26")), YELLOW)
    canvas.solid(smooth(upright("0.2 -0.4, 0.32 -0.1, 0.29 0.26, 0 0.42"), 0.2), STEEL, 1)
    canvas.flat(upright("0 -0.02, 0.23 -0.08, 0.21 0.06, 0.05 0.1, 0.04 0.34"), INK)
    for x in (-0.12, 0.12):
        canvas.flat(oval(x, 0.015, 0.04, 0.022), shade(SKY, 0.6))
    canvas.solid(upright("0.035 -0.4, 0.04 -0.16, 0.28 -0.18, 0.29 -0.1, 0 -0.03"), GOLD, 0.9)


def _hunter(canvas: Canvas) -> None:
    for x in (-0.33, 0.33):
        canvas.solid(smooth(star(x, 0.48, 0.28, 0.19, 9), 0.15), BONE)
    canvas.solid(horn((0.2, -0.2), (0.42, -0.28), (0.42, -0.52), 0.07), ORANGE)
    canvas.solid(smooth(upright("0 -0.56, 0.3 -0.32, 0.42 0.2, 0 0.5")), GREEN)
    canvas.flat(smooth(upright("0 -0.32, 0.24 -0.16, 0.32 0.18, 0 0.4")), shade(GREEN, -0.75))
    _face(canvas)
    canvas.solid(smooth(upright("0 -0.42, 0.24 -0.28, 0.3 0.02, 0.16 -0.15, 0 -0.19")), GREEN, outline=0.7)


def _trapper(canvas: Canvas) -> None:
    _face(canvas)
    canvas.solid(smooth(upright("0 0.07, 0.27 0.08, 0.24 0.3, 0 0.54"), 0.15), shade(PURPLE, -0.3))
    canvas.solid(smooth(upright("0.16 -0.52, 0.27 -0.14"), 0.15), PURPLE)
    canvas.solid(box(0, -0.26, 0.49, 0.09), YELLOW)
    canvas.solid(smooth(upright("0 -0.19, 0.3 -0.24, 0.56 -0.32, 0.42 -0.1, 0 -0.06")), PURPLE)


def _portrait(colour: Colour, head: Callable[[Canvas], None]) -> Image.Image:
    inside, frame, disc = (Canvas(1.5, zoom=4 / 3) for _ in range(3))
    inside.flat(oval(0, 0, 0.74), shade(colour, -0.68))
    inside.glow(0, -0.05, 0.85, shade(colour, 0.2), 0.8)
    inside.solid(oval(0, 0.66, 0.55, 0.4), shade(colour, -0.1))
    head(inside)
    disc.flat(oval(0, 0, 0.69), WHITE)
    frame.solid(ring(0, 0, 0.72, 0.655), GOLD, 0.9)
    picture = inside.picture()
    picture.putalpha(ImageChops.darker(picture.getchannel("A"), disc.picture().getchannel("A")))
    picture.alpha_composite(frame.picture())
    return picture


def dungeon() -> Pictures:
    return {"icon-heart": drawn(_heart, 1, shadow=1), "icon-gold-key": _key_icon(GOLD),
            "icon-silver-key": _key_icon(SILVER)}


def arena() -> Pictures:
    return {
        "icon-fire": drawn(_fire, 1, shadow=1.5),
        "icon-ice": drawn(_ice, 1, shadow=1),
        "icon-poison": drawn(_poison, 1, shadow=1),
        "portrait-warrior": _portrait(BLUE, _warrior),
        "portrait-hunter": _portrait(GREEN, _hunter),
        "portrait-trapper": _portrait(PURPLE, _trapper),
    }
