"""Packs frames into sheets, and prepares a picture for storage."""

import heapq
import math
import sys
from functools import cache
from operator import itemgetter, mul

from PIL import Image, ImageChops, ImageFilter, ImageStat

Pictures = dict[str, Image.Image]
Swatch = tuple[int, int, int, int, int]  # Red, green, blue, alpha and weight.

FAINTEST = 4  # Below this alpha, a pixel is cleared.


def sheet(frames: list[Image.Image], columns: int) -> Image.Image:
    width, height = frames[0].size
    result = Image.new("RGBA", (width * columns, height * math.ceil(len(frames) / columns)))
    for index, frame in enumerate(frames):
        result.paste(frame.convert("RGBA"), (index % columns * width, index // columns * height))
    return result


def bleed(picture: Image.Image) -> Image.Image:
    """Gives clear pixels the colour of their visible neighbours, so that smoothing leaves no fringe."""
    alpha = picture.getchannel("A").point([0] * FAINTEST + list(range(FAINTEST, 256)))
    rim = alpha.point([0] + [255] * 63 + [0] * 192)
    if rim.getbbox() is None:
        return picture
    red, green, blue = ImageStat.Stat(picture, rim).median[:3]
    visible = picture.copy()
    visible.putalpha(alpha.point([0] + [255] * 255))
    near = visible.convert("RGBa").filter(ImageFilter.BoxBlur(1)).convert("RGBA")
    result = Image.new("RGBA", picture.size, (red, green, blue))
    result.paste(near, mask=near.getchannel("A").point([0] + [255] * 255))
    result.paste(visible, mask=visible.getchannel("A"))
    result.putalpha(alpha)
    return result


def dithered(picture: Image.Image) -> Image.Image:
    """Adds a faint ordered pattern, which hides the bands that a palette leaves in a wide gradient."""
    rows = (bytes((0, 4)) * (picture.width // 2), bytes((6, 2)) * (picture.width // 2))
    pattern = Image.frombytes("L", picture.size, b"".join(rows) * (picture.height // 2)).convert("RGB")
    return ImageChops.add(picture.convert("RGB"), pattern, 1, -3).convert("RGBA")


def indexed(picture: Image.Image, colours: int, step: int) -> Image.Image:
    """Rounds levels to a multiple of `step` and reduces RGBA to a palette, which makes a far smaller file.

    Pillow's own methods either band smooth shading or blacken the colour of clear pixels.
    """
    coarse = picture.point([min(255, (level + step // 2) // step * step) for level in range(256)] * 4)
    counts: list[tuple[int, tuple[int, int, int, int]]] = coarse.getcolors(1 << 18)  # type: ignore[assignment]
    # The square root keeps a small accent, such as an eye, from losing to a large area.
    swatches = sorted((r, g, b, a, math.isqrt(count)) for count, (r, g, b, a) in counts)
    palette = bytearray()
    entries: dict[int, int] = {}
    for index, group in enumerate(_cluster(swatches, colours)):
        *channels, weights = zip(*group)
        palette.extend(round(sum(map(mul, channel, weights)) / sum(weights)) for channel in channels)
        entries.update((int.from_bytes(bytes(swatch[:4]), sys.byteorder), index) for swatch in group)

    @cache  # Most runs of pixels in a sheet are the same empty one.
    def translated(run: bytes) -> bytes:
        return bytes(map(entries.__getitem__, memoryview(run).cast("I")))

    data = coarse.tobytes()
    result = Image.frombytes("P", picture.size, b"".join(translated(data[i:i + 128]) for i in range(0, len(data), 128)))
    result.putpalette(bytes(palette), "RGBA")
    return result


def _cluster(swatches: list[Swatch], count: int) -> list[list[Swatch]]:
    """Splits the group with the most error until there are `count`. Clear, partial and opaque never mix."""
    kinds = [[s for s in swatches if low <= s[3] <= high] for low, high in ((0, 0), (1, 254), (255, 255))]
    heap = sorted(_measure(group) for group in kinds if group)
    while len(heap) < count and heap[0][0] < 0:
        _, channel, mean, group = heapq.heappop(heap)
        heapq.heappush(heap, _measure([swatch for swatch in group if swatch[channel] <= mean]))
        heapq.heappush(heap, _measure([swatch for swatch in group if swatch[channel] > mean]))
    return [group for _, _, _, group in heap]


def _measure(group: list[Swatch]) -> tuple[float, int, float, list[Swatch]]:
    """The negated error of the worst channel, that channel, its mean, and the group."""
    *channels, weights = zip(*group)
    total = sum(weights)
    visibility = max(0.15, max(channels[3]) / 255) ** 2
    errors = []
    for index, channel in enumerate(channels):
        weighted = list(map(mul, channel, weights))
        error = (sum(map(mul, weighted, channel)) * total - sum(weighted) ** 2) / total
        errors.append((-error * (visibility if index < 3 else 1), index, sum(weighted) / total, group))
    return min(errors, key=itemgetter(0))
