"""Outlines as lists of points. Lengths are metres, y points down, and angles are degrees clockwise from +x."""

import math
from random import Random

Point = tuple[float, float]
Shape = list[Point]


def polar(radius: float, angle: float, centre: Point = (0, 0)) -> Point:
    turn = math.radians(angle)
    return centre[0] + radius * math.cos(turn), centre[1] + radius * math.sin(turn)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def path(text: str) -> Shape:
    """Reads points written as "x y, x y, ..."."""
    return [(float(x), float(y)) for x, y in map(str.split, text.split(","))]


def mirrored(text: str) -> Shape:
    """The given half and its reflection in the x axis."""
    half = path(text)
    return half + [(x, -y) for x, y in reversed(half) if y != 0]


def upright(text: str) -> Shape:
    """The given half and its reflection in the y axis."""
    half = path(text)
    return half + [(-x, y) for x, y in reversed(half) if x != 0]


def smooth(shape: Shape, cut: float = 0.25) -> Shape:
    """Rounds the corners by cutting them. A point given twice stays sharp."""
    for share in (cut, 0.25):
        edges = zip(shape, shape[1:] + shape[:1])
        shape = [between(start, end, along) for start, end in edges for along in (share, 1 - share)]
    return shape


def arc(radius: float, start: float, end: float, centre: Point = (0, 0), steps: int = 16) -> Shape:
    return [polar(radius, start + (end - start) * step / steps, centre) for step in range(steps + 1)]


def oval(x: float, y: float, radius_x: float, radius_y: float = 0) -> Shape:
    """A circle if `radius_y` is left out."""
    return [(x + u * radius_x, y + v * (radius_y or radius_x)) for u, v in arc(1, 0, 360, steps=36)]


def ring(x: float, y: float, outer: float, inner: float) -> Shape:
    return oval(x, y, outer) + oval(x, y, inner)[::-1]


def box(x: float, y: float, width: float, height: float, corner: float = 0.02) -> Shape:
    """A rounded rectangle centred on (x, y)."""
    dx, dy = width / 2 - corner, height / 2 - corner
    centres = [(x + dx, y + dy), (x - dx, y + dy), (x - dx, y - dy), (x + dx, y - dy)]
    return [point for i, centre in enumerate(centres) for point in arc(corner, 90 * i, 90 * i + 90, centre, 3)]


def limb(start: Point, end: Point, start_radius: float, end_radius: float = 0) -> Shape:
    """A capsule, tapered if `end_radius` is given."""
    angle = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return (arc(start_radius, angle + 90, angle + 270, start, 8)
            + arc(end_radius or start_radius, angle - 90, angle + 90, end, 8))


def horn(root: Point, bend: Point, tip: Point, radius: float) -> Shape:
    """A curved spike, pulled towards `bend`."""
    left: Shape = []
    right: Shape = []
    for step in range(11):
        along = step / 10
        a, b = between(root, bend, along), between(bend, tip, along)
        angle = math.degrees(math.atan2(b[1] - a[1], b[0] - a[0]))
        for side, turn in ((left, 90), (right, -90)):
            side.append(polar(radius * (1 - along ** 1.6), angle + turn, between(a, b, along)))
    return left + right[::-1]


def star(x: float, y: float, outer: float, inner: float, points: int) -> Shape:
    return [polar(inner if i % 2 else outer, 180 * i / points, (x, y)) for i in range(2 * points)]


def lump(random: Random, x: float, y: float, radius: float, corners: int = 7) -> Shape:
    """An irregular polygon that fits in the circle."""
    return [polar(radius * random.uniform(0.84, 1), 360 * (i + random.uniform(-0.25, 0.25)) / corners, (x, y))
            for i in range(corners)]


def cell(site: Point, sites: list[Point], gap: float) -> Shape:
    """The Voronoi cell of `site`, shrunk so that `gap` separates it from its neighbours."""
    shape = star(*site, 2, 2, 2)
    for other in sites:
        distance = math.dist(site, other)
        if distance == 0:
            continue
        nx, ny = (other[0] - site[0]) / distance, (other[1] - site[1]) / distance
        beyond = [(x - site[0]) * nx + (y - site[1]) * ny - (distance - gap) / 2 for x, y in shape]
        clipped: Shape = []
        for i, point in enumerate(shape):
            if beyond[i - 1] * beyond[i] < 0:
                clipped.append(between(shape[i - 1], point, beyond[i - 1] / (beyond[i - 1] - beyond[i])))
            if beyond[i] <= 0:
                clipped.append(point)
        shape = clipped
    return shape
