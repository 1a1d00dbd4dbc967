"""The players' characters. Each has its own headgear, so that none is told apart by colour alone."""

import gear
from canvas import Canvas
from colours import (BLUE, BONE, GOLD, GREEN, INK, IRON, LEATHER, ORANGE, PURPLE, RED, SKIN, SKY, STEEL, WOOD, YELLOW,
                     shade)
from figure import Look, animate, cape
from poses import DIE, ROLL, SLASH, THRUST, Pose, moving
from shapes import arc, box, horn, limb, mirrored, oval, ring, smooth, star
from sheets import Pictures


def _face(canvas: Canvas) -> None:
    canvas.solid(oval(0.235, 0, 0.045, 0.035), SKIN, outline=0.8)
    canvas.solid(oval(0.04, 0, 0.19, 0.17), SKIN)


def _adventurer_torso(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(oval(0, 0, 0.22, 0.35), STEEL)
    cape(canvas, pose, BLUE, SKY)
    gear.pauldrons(canvas, STEEL, 0.9)


def _adventurer_head(canvas: Canvas, pose: Pose) -> None:
    for side in canvas.both_sides():
        canvas.solid(horn((-0.15, 0), (-0.3, 0.12), (-0.44, 0.08 + 0.06 * side * pose.sway), 0.04), RED, outline=0.7)
    _face(canvas)
    hair = mirrored("0.2 0, 0.12 0.06, 0.17 0.14, 0.07 0.2, -0.1 0.23, -0.08 0.18, -0.22 0.15, -0.18 0.09, -0.28 0")
    canvas.solid(smooth(hair, 0.12), ORANGE, gloss=0.7)
    for y in (-0.1, 0, 0.1):
        canvas.flat(horn((0.08, y * 0.6), (-0.02, y * 1.4), (-0.17, y), 0.014), shade(ORANGE, -0.4), 0.7)


def _warrior_torso(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(oval(0, 0, 0.24, 0.37), STEEL)
    cape(canvas, pose, BLUE, GOLD)
    gear.pauldrons(canvas, STEEL, 1.1)


def _warrior_head(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(smooth(mirrored("0.31 0, 0.17 0.17, -0.05 0.2, -0.1 0")), shade(STEEL, -0.15), gloss=0.9)
    canvas.solid(oval(-0.01, 0, 0.195), STEEL, gloss=1)
    canvas.line(arc(0.14, -50, 50, steps=6), 0.035, INK)
    canvas.solid(horn((0.06, 0), (-0.2, 0), (-0.46, 0.06 * pose.sway), 0.062) + [(0.13, 0)], YELLOW, gloss=0.7)


def _hunter_torso(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(oval(0, 0, 0.21, 0.34), LEATHER)
    cape(canvas, pose, shade(GREEN, -0.35), GREEN, 0.54)
    for _ in canvas.both_sides():
        canvas.solid(smooth(star(-0.02, 0.25, 0.2, 0.135, 8), 0.15), BONE)


def _hunter_head(canvas: Canvas, pose: Pose) -> None:
    _face(canvas)
    hood = mirrored("0.17 0, 0.2 0.17, 0 0.24, -0.2 0.14, -0.4 0, -0.4 0")
    canvas.solid(smooth(hood), shade(GREEN, 0.15), gloss=0.6)
    canvas.flat(horn((0.15, 0), (0, 0.01), (-0.35, 0), 0.012), shade(GREEN, -0.5))
    canvas.solid(horn((0.06, -0.14), (-0.12, -0.14), (-0.36, -0.26 + 0.03 * pose.sway), 0.045), ORANGE, outline=0.8)


def _trapper_torso(canvas: Canvas, pose: Pose) -> None:
    cape(canvas, pose, shade(PURPLE, -0.3), PURPLE, 0.44)
    canvas.solid(oval(0, 0, 0.2, 0.39), shade(PURPLE, -0.3))
    canvas.solid(box(-0.33, 0.04, 0.28, 0.42, 0.08), WOOD)
    for radius in (0.155, 0.105):
        canvas.solid(ring(-0.37, -0.12, radius, radius - 0.04), BONE, outline=0.7)
    canvas.solid(limb((-0.44, 0.16), (-0.26, 0.16), 0.02), GOLD, outline=0.6)


def _trapper_head(canvas: Canvas, pose: Pose) -> None:
    brim = smooth(mirrored("0.4 0, 0.2 0.22, -0.12 0.36, -0.27 0.2, -0.24 0"))
    canvas.solid(brim, PURPLE, bevel=0.03)
    canvas.solid(oval(0, 0, 0.17, 0.16), YELLOW, outline=0.7)
    canvas.solid(oval(-0.005, 0, 0.125, 0.115), PURPLE, gloss=0.7, outline=0.6)


ADVENTURER = Look(BLUE, SKY, _adventurer_torso, _adventurer_head, gear.sword, reach=1.28)
WARRIOR = Look(BLUE, shade(IRON, 0.3), _warrior_torso, _warrior_head, gear.sword, gear.shield, hand=STEEL, reach=1.28)
HUNTER = Look(GREEN, WOOD, _hunter_torso, _hunter_head, gear.spear)
TRAPPER = Look(PURPLE, shade(PURPLE, -0.2), _trapper_torso, _trapper_head, gear.dagger, reach=0.98)


def dungeon() -> Pictures:
    return {"hero": animate(ADVENTURER, moving(Pose()) + SLASH + ROLL + DIE)}


def arena() -> Pictures:
    return {
        "warrior": animate(WARRIOR, moving(Pose()) + SLASH + ROLL + DIE),
        "hunter": animate(HUNTER, moving(Pose(right=(0.2, 0.48, -3))) + THRUST + ROLL + DIE),
        "trapper": animate(TRAPPER, moving(Pose()) + SLASH + ROLL + DIE),
    }
