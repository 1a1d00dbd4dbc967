"""Light and fire: pictures that are mostly translucent."""

from functools import cache
from random import Random

from PIL import Image

from canvas import Canvas, falloff, gain
from colours import FLAME, ORANGE, RED, WHITE, YELLOW, Colour, mix, shade
from shapes import horn, oval, polar, star
from sheets import sheet

FRAMES = 8
SMOKE: Colour = (116, 106, 120)


def glow() -> Image.Image:
    """White, so that it can be tinted."""
    picture = Image.new("RGBA", falloff().size, WHITE)
    picture.putalpha(falloff())
    return picture


def _faded(canvas: Canvas, opacity: float) -> Image.Image:
    picture = canvas.picture()
    picture.putalpha(gain(picture.getchannel("A"), opacity))
    return picture


def _blast_frame(frame: int) -> Image.Image:
    """Puffs that fly outward, cool from the outside in, and shrink away as smoke."""
    canvas, random = Canvas(4, zoom=0.75, samples=2), Random(2)
    age = frame / (FRAMES - 1)
    spread = 1 - (1 - age) ** 2.4 * 0.75
    if frame < 5:
        canvas.glow(0, 0, 1.95, ORANGE, 0.8 - age)
    puffs = [(polar(spread * distance * random.uniform(0.85, 1.1), 360 * (i + random.random() * 0.6) / count),
              random.uniform(0.4, 0.58) * spread * (1.15 - age ** 2 * (0.85 - distance * 0.3)))
             for distance, count in ((1.15, 11), (0.55, 6)) for i in range(count)]
    for (x, y), radius in puffs:
        canvas.solid(oval(x, y, radius), mix(RED, SMOKE, min(1, age * 1.7)), 0.3, relief=0.6, outline=0)
    for colour, life in ((shade(RED, 0.05), 0.95), (ORANGE, 0.75), (YELLOW, 0.55), (shade(FLAME, 0.7), 0.36)):
        heat = min(life, 2.2 * (life - age))
        for (x, y), radius in puffs if heat > 0 else []:
            pull = 0.2 + 0.75 * life
            canvas.flat(oval(x * pull, y * pull, radius * heat * 1.1), colour, blur=0.03 + 0.09 * age)
    if frame < 2:
        canvas.flat(star(0, 0, 1 + 0.2 * frame, 0.3 + 0.12 * frame, 9), shade(FLAME, 0.7))
    for _ in range(14 if 0 < frame < 7 else 0):
        angle, reach = random.uniform(0, 360), spread * random.uniform(1.4, 1.9)
        tail = reach - 0.6 * (1 - age)
        canvas.flat(horn(polar(reach, angle), polar(reach - 0.05, angle), polar(tail, angle), 0.035), YELLOW)
    return _faded(canvas, min(1, 2.6 - 2.25 * age))


@cache
def blast() -> Image.Image:
    return sheet([_blast_frame(frame) for frame in range(FRAMES)], 4)


def _shockwave_frame(frame: int) -> Image.Image:
    """The front moves at a steady speed, so that a game can match its damage to it."""
    canvas, random = Canvas(8, zoom=0.5, samples=2), Random(5)
    radius = 3.75 * (frame + 1) / FRAMES
    depth = min(radius * 0.7, 0.9)
    for share, colour, opacity in ((1, RED, 0.3), (0.5, ORANGE, 0.65), (0.18, FLAME, 1)):
        band = [polar(r, angle * turn) for r, turn in ((radius, 1), (radius - depth * share, -1))
                for angle in range(0, 361, 4)]
        canvas.flat(band, colour, opacity, blur=0.14 * share * depth)
    for index in range(28):
        angle = 360 * (index + random.random()) / 28
        tail = max(0.1, radius - depth * random.uniform(0.8, 1.7))
        canvas.flat(horn(polar(radius - 0.05, angle), polar(radius - 0.1, angle), polar(tail, angle), 0.05), FLAME, 0.7)
    return _faded(canvas, min(1, 0.35 + 0.3 * (FRAMES - 1 - frame)))


def shockwave() -> Image.Image:
    return sheet([_shockwave_frame(frame) for frame in range(FRAMES)], 4)
