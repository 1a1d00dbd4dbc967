"""The palette of both games. The accents follow Okabe and Ito's colour-blind-safe set."""

Colour = tuple[int, int, int]

INK: Colour = (16, 13, 24)
WHITE: Colour = (255, 255, 255)

BLUE: Colour = (24, 122, 204)
SKY: Colour = (96, 190, 240)
GREEN: Colour = (10, 168, 122)
YELLOW: Colour = (250, 230, 90)
ORANGE: Colour = (244, 154, 24)
RED: Colour = (218, 76, 34)
PURPLE: Colour = (204, 112, 170)

STEEL: Colour = (178, 192, 212)
SILVER: Colour = (204, 222, 242)
IRON: Colour = (88, 94, 116)
GOLD: Colour = (240, 182, 52)
WOOD: Colour = (164, 112, 62)
LEATHER: Colour = (112, 72, 48)
SKIN: Colour = (238, 184, 142)
BONE: Colour = (230, 220, 192)
STONE: Colour = (70, 78, 98)
BASALT: Colour = (60, 55, 66)
OBSIDIAN: Colour = (50, 40, 72)
FLAME: Colour = (255, 240, 170)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second))
    return red, green, blue


def shade(colour: Colour, amount: float) -> Colour:
    """Darkens towards a cool shadow (amount -1) or lightens towards a warm highlight (+1)."""
    return mix(colour, (255, 250, 235), amount) if amount > 0 else mix(colour, (18, 12, 38), -amount)


def ramp(*stops: tuple[int, Colour]) -> bytes:
    """A palette of 256 colours through the stops, whose levels rise from 0 to 255."""
    palette = bytearray(stops[0][1])
    for (start, (red, green, blue)), (end, last) in zip(stops, stops[1:]):
        span = end - start
        dr, dg, db = last[0] - red, last[1] - green, last[2] - blue
        for step in range(1, span + 1):
            palette.extend((red + dr * step // span, green + dg * step // span, blue + db * step // span))
    return bytes(palette)
