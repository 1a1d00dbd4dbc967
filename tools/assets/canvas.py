"""A supersampled surface that shades and outlines every shape alike, which gives the art its one style."""

import cmath
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from colours import INK, Colour, ramp, shade
from shapes import Point, Shape, limb

PIXELS_PER_METRE = 64
OUTLINE_PIXELS = 1.15

Corner = tuple[int, int]


def gain(levels: Image.Image, factor: float, offset: int = 0) -> Image.Image:
    """Multiplies, adds and clamps; several times faster than Image.point on a small image."""
    return ImageChops.add(levels, levels, 2 / factor, offset)


@cache
def material(colour: Colour, gloss: float) -> bytes:
    """A palette from full shadow, through the plain colour at 128, to full light."""
    return ramp((0, shade(colour, -0.72)), (128, colour), (180, shade(colour, gloss * 0.45)),
                (230, shade(colour, gloss)), (255, shade(colour, gloss)))


@cache
def falloff() -> Image.Image:
    """A round mask that fades smoothly to nothing at its rim."""
    distances = (math.hypot(x - 63.5, y - 63.5) / 63 for y in range(128) for x in range(128))
    return Image.frombytes("L", (128, 128), bytes(round(255 * max(0, 1 - d * d) ** 3) for d in distances))


def tinted(levels: Image.Image, palette: bytes) -> Image.Image:
    image = levels.copy()
    image.putpalette(palette)
    return image.convert("RGB")


class Canvas:
    """Sizes are metres, and the origin is the centre. `zoom` multiplies the pixels per metre."""

    def __init__(self, width: float, height: float = 0, zoom: float = 1, samples: int = 3) -> None:
        self._samples = samples
        pixels = PIXELS_PER_METRE * zoom
        size = round(width * pixels) * samples, round((height or width) * pixels) * samples
        self._colour = Image.new("RGB", size)  # Premultiplied by alpha, so that pasting is compositing.
        self._alpha = Image.new("L", size)
        self._origin = complex(*size) / 2
        self._axis = complex(pixels * samples)
        self._side = 1

    @contextmanager
    def at(self, x: float = 0, y: float = 0, angle: float = 0, scale: float = 1, side: int = 1) -> Iterator[None]:
        """Draws in a moved, turned and scaled frame. A `side` of -1 first mirrors y."""
        saved = self._origin, self._axis, self._side
        self._side *= side
        self._origin += self._axis * complex(x, y * self._side)
        self._axis *= cmath.rect(scale, math.radians(angle * self._side))
        yield
        self._origin, self._axis, self._side = saved

    def both_sides(self) -> Iterator[int]:
        """Runs a loop's body twice, the second time mirrored in the x axis."""
        for side in (1, -1):
            with self.at(side=side):
                yield side

    def flat(self, shape: Shape, colour: Colour, opacity: float = 1, blur: float = 0) -> None:
        radius = blur * abs(self._axis)
        mask, corner = self._mask(shape, 2.5 * radius)
        if blur:
            mask = mask.filter(ImageFilter.GaussianBlur(radius))
        self._paint(colour, gain(mask, opacity) if opacity != 1 else mask, corner)

    def line(self, points: Shape, width: float, colour: Colour) -> None:
        for start, end in zip(points, points[1:]):
            self.flat(limb(start, end, width / 2), colour)

    def glow(self, x: float, y: float, radius: float, colour: Colour, opacity: float = 1) -> None:
        reach = round(radius * abs(self._axis))
        centre_x, centre_y = self._project((x, y))
        mask = gain(falloff(), opacity).resize((2 * reach, 2 * reach), Image.BILINEAR)
        self._paint(colour, mask, (round(centre_x) - reach, round(centre_y) - reach))

    def solid(self, shape: Shape, colour: Colour, gloss: float = 0.45, bevel: float = 0, relief: float = 1,
              outline: float = 1) -> None:
        """A raised shape lit from the top left: domed, or flat with rounded edges if `bevel` is given."""
        radius = max(1.0, (bevel or 0.42 * _thickness(shape)) * abs(self._axis))
        stroke = OUTLINE_PIXELS * self._samples * outline
        mask, corner = self._mask(shape, 1.6 * radius + stroke)
        coarseness = max(1, int(radius / 2.5))  # Shading is smooth, so fewer pixels serve.
        height = mask.reduce(coarseness).filter(ImageFilter.GaussianBlur(radius / coarseness))
        light = _light(height, max(1, round(0.4 * radius / coarseness)), relief, bevel > 0)
        area = 0, 0, mask.width / coarseness, mask.height / coarseness
        blocky = coarseness > 1.5 * self._samples
        light = light.resize(mask.size, Image.BILINEAR if blocky else Image.NEAREST, area)
        if outline:
            self._colour.paste((0, 0, 0), corner, gain(height, 0.5).resize(mask.size, Image.NEAREST, area))
            self._outline(mask, corner, stroke)
        else:
            self._alpha.paste(255, corner, mask)
        surface = tinted(light, material(colour, gloss))
        self._colour.paste(surface, corner, mask.convert("1", dither=Image.NONE))

    def faceted(self, shape: Shape, colour: Colour, apex: Point, top: float = 0, gloss: float = 0.5) -> None:
        """A pyramid on `shape`, cut off to leave a flat top `top` times the size of its base."""
        stroke = OUTLINE_PIXELS * self._samples
        self._outline(*self._mask(shape, stroke), stroke)
        upper = [(apex[0] + (x - apex[0]) * top, apex[1] + (y - apex[1]) * top) for x, y in shape]
        for i, point in enumerate(shape):
            outward = (complex(*self._project(point)) + complex(*self._project(shape[i - 1]))
                       - 2 * complex(*self._project(apex)))
            light = math.cos(cmath.phase(outward) + 2.2)
            self.flat([shape[i - 1], point, upper[i], upper[i - 1]],
                      shade(colour, light * (gloss if light > 0 else 0.5)))
        if top:
            self.solid(upper, shade(colour, 0.08), gloss, relief=0.5, outline=0)

    def backdrop(self, picture: Image.Image) -> None:
        """Stretches an opaque picture over the whole canvas."""
        self._colour = picture.convert("RGB").resize(self._colour.size, Image.BILINEAR)
        self._alpha = Image.new("L", self._alpha.size, 255)

    def picture(self) -> Image.Image:
        """What has been drawn, at its final size."""
        channels = [*self._colour.reduce(self._samples).split(), self._alpha.reduce(self._samples)]
        return Image.merge("RGBa", channels).convert("RGBA")

    def sprite(self, shadow: float = 3) -> Image.Image:
        """The picture over a soft shadow, `shadow` pixels deep, which is centred because sprites turn."""
        picture = self.picture()
        result = Image.new("RGBA", picture.size, INK)
        result.putalpha(gain(picture.getchannel("A").filter(ImageFilter.GaussianBlur(shadow)), 0.9))
        result.alpha_composite(picture)
        return result

    def _project(self, point: Point) -> Point:
        pixel = self._origin + self._axis * complex(point[0], point[1] * self._side)
        return pixel.real, pixel.imag

    def _mask(self, shape: Shape, margin: float) -> tuple[Image.Image, Corner]:
        # Rounding first keeps a last-bit difference between maths libraries from moving a pixel.
        points = [(math.floor(x + 0.0137), math.floor(y + 0.0137)) for x, y in map(self._project, shape)]
        xs, ys = zip(*points)
        pad = int(margin) + 2
        left, top = min(xs) - pad, min(ys) - pad
        mask = Image.new("L", (max(xs) + pad + 1 - left, max(ys) + pad + 1 - top))
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in points], fill=255)
        return mask, (left, top)

    def _outline(self, mask: Image.Image, corner: Corner, stroke: float) -> None:
        self._paint(INK, gain(mask.filter(ImageFilter.BoxBlur(stroke)), 6), corner)

    def _paint(self, colour: Colour, mask: Image.Image, corner: Corner) -> None:
        self._colour.paste(colour, corner, mask)
        self._alpha.paste(255, corner, mask)


def _light(height: Image.Image, step: int, relief: float, flat_top: bool) -> Image.Image:
    """Much of it comes from overhead, so that a sprite still looks right once the engine has turned it."""
    ahead, behind = (height.crop((d, d, height.width + d, height.height + d)) for d in (step, -step))
    slope = ImageChops.subtract(ahead, behind, 0.62 / relief, 128)
    crown, strength = (255, 0.6 * relief) if flat_top else (196, 2 * relief)
    return Image.blend(slope, gain(height, strength, round(128 - crown * strength)), 0.45)


def _thickness(shape: Shape) -> float:
    """Twice the area over the perimeter: the radius of a circle, or the width of a strip."""
    edges = list(zip(shape, shape[1:] + shape[:1]))
    return abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in edges)) / sum(math.dist(a, b) for a, b in edges)
