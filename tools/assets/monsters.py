"""The dungeon's three monsters and the arena's boss."""

from dataclasses import replace

import gear
from canvas import Canvas
from colours import BONE, FLAME, GOLD, INK, IRON, OBSIDIAN, ORANGE, PURPLE, RED, SKY, YELLOW, Colour, mix, shade
from figure import Look, Part, animate, cape, nothing
from poses import AIM, DIE, SHOOT, SLASH, SLASH_WINDUP, STOMP, Pose, moving
from shapes import between, horn, limb, mirrored, oval, path, smooth
from sheets import Pictures

ROT: Colour = (140, 184, 128)
ARMOUR: Colour = (122, 116, 156)
HIDE: Colour = (190, 66, 44)


def _eyes(canvas: Canvas, pose: Pose, x: float, y: float, colour: Colour) -> None:
    for _ in canvas.both_sides():
        with canvas.at(x, y, angle=-48):
            canvas.flat(oval(0, 0, 0.062, 0.04), INK)
            if pose.fall < 1:
                canvas.glow(0, 0, 0.1, colour, 0.6)
                canvas.flat(oval(0, 0, 0.042, 0.021), shade(colour, 0.3))


def _clawed_foot(colour: Colour) -> Part:
    def foot(canvas: Canvas, pose: Pose) -> None:
        for y in (-0.06, 0.06, 0):
            canvas.solid(horn((0.06, y), (0.15, y * 1.3), (0.22, y * 1.3), 0.032), BONE, outline=0.8)
        canvas.solid(oval(0.02, 0, 0.11, 0.095), colour)
    return foot


def _ghoul_torso(canvas: Canvas, pose: Pose) -> None:
    with canvas.at(-0.12 * pose.fall, angle=8 * pose.sway):
        rags = mirrored("0 0.25, -0.36 0.33, -0.32 0.2, -0.52 0.17, -0.42 0.07, -0.56 0")
        canvas.solid(rags, shade(PURPLE, -0.4))
    canvas.solid(smooth(mirrored("0.18 0, 0.16 0.4, -0.12 0.42, -0.24 0.2, -0.44 0.1")), ROT)
    for _ in canvas.both_sides():
        for x in (-0.04, -0.13, -0.22):
            canvas.flat(horn((x, 0.06), (x - 0.04, 0.16), (x + 0.04, 0.3 + x / 2), 0.018), shade(ROT, -0.55), 0.8)
    for x in (-0.33, -0.23, -0.13, -0.03):
        canvas.solid(oval(x, 0, 0.048, 0.036), BONE, outline=0.6)


def _ghoul_head(canvas: Canvas, pose: Pose) -> None:
    for _ in canvas.both_sides():
        canvas.solid(horn((0.02, 0.11), (-0.02, 0.24), (-0.16, 0.3), 0.06), shade(ROT, 0.1))
        canvas.solid(horn((0.16, 0.055), (0.24, 0.07), (0.29, 0.04), 0.026), BONE, outline=0.7)
    canvas.solid(smooth(mirrored("0.25 0.06, 0.08 0.2, -0.14 0.17, -0.19 0")), shade(ROT, 0.25), gloss=0.6)
    _eyes(canvas, pose, 0.11, 0.08, YELLOW)


def _skeleton_torso(canvas: Canvas, pose: Pose) -> None:
    cape(canvas, pose, shade(RED, -0.35), shade(RED, -0.1), 0.42)
    for _ in canvas.both_sides():
        for x in (-0.2, -0.11, 0.08):
            canvas.solid(horn((x, 0), (x - 0.05, 0.2), (x + 0.08, 0.31), 0.032), BONE, outline=0.8)
        canvas.solid(limb((-0.02, 0), (0, 0.3), 0.035), BONE)
        canvas.solid(oval(0, 0.32, 0.078), BONE)
    with canvas.at(-0.08):
        gear.quiver(canvas, RED)


def _skeleton_head(canvas: Canvas, pose: Pose) -> None:
    with canvas.at(0.2 * pose.fall, 0.1 * pose.fall, angle=50 * pose.fall):
        canvas.solid(smooth(mirrored("0.28 0.08, 0.1 0.13"), 0.15), BONE)
        for y in (-0.04, 0, 0.04):
            canvas.line([(0.22, y), (0.28, y)], 0.012, INK)
        canvas.solid(oval(0.01, 0, 0.2, 0.185), shade(BONE, 0.25), gloss=0.9)
        canvas.line(path("-0.15 -0.08, -0.08 -0.03, -0.06 -0.08, 0 -0.05"), 0.012, shade(BONE, -0.6))
        for _ in canvas.both_sides():
            canvas.flat(oval(0.115, 0.078, 0.052, 0.056), INK)
            if pose.fall < 1:
                canvas.glow(0.12, 0.078, 0.055, ORANGE, 1.5)


def _bony_foot(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(limb((-0.03, 0), (0.11, 0), 0.04, 0.062), shade(BONE, -0.1))


def _guardian_torso(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(oval(0, 0, 0.25, 0.38), ARMOUR, gloss=0.7)
    cape(canvas, pose, (150, 44, 60), GOLD, 0.54)
    for _ in canvas.both_sides():
        for x in (-0.12, 0.1, -0.01):
            canvas.solid(horn((x * 0.7, 0.4), (x * 1.2, 0.52), (x * 1.6 - 0.05, 0.65 - abs(x) / 2), 0.045), BONE)
    gear.pauldrons(canvas, ARMOUR, 1.25)
    for _ in canvas.both_sides():
        canvas.faceted(path("-0.055 0.33, 0 0.28, 0.055 0.33, 0 0.38"), SKY, (0, 0.33), gloss=0.9)


def _guardian_head(canvas: Canvas, pose: Pose) -> None:
    for _ in canvas.both_sides():
        canvas.solid(horn((0, 0.11), (0.12, 0.36), (0.4, 0.19), 0.06), GOLD, gloss=0.9)
    canvas.solid(smooth(mirrored("0.27 0, 0.15 0.16, -0.1 0.2, -0.21 0.08")), shade(ARMOUR, 0.15), gloss=1)
    canvas.faceted(mirrored("0.24 0, 0 0.035, -0.24 0"), GOLD, (0, 0))
    _eyes(canvas, pose, 0.115, 0.085, SKY)


def _iron_boot(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(smooth(mirrored("0.24 0, 0.12 0.11, -0.1 0.1")), IRON, gloss=0.7)


def _plate(canvas: Canvas, pose: Pose, x: float, y: float, size: float, angle: float = 0) -> None:
    """An obsidian scale, with the fire beneath showing round it until the boss dies."""
    with canvas.at(x, y, angle, size):
        shape = mirrored("0.75 0.4, 0 0.8, -1.35 0")
        canvas.flat([(u * 1.2, v * 1.3) for u, v in shape], mix(shade(ORANGE, 0.15), INK, pose.fall * 0.8))
        canvas.faceted(shape, shade(OBSIDIAN, 0.08), (-0.15, 0), gloss=0.4)


def _boss_tail(canvas: Canvas, pose: Pose) -> None:
    root, bend, tip = (-0.2, 0), (-0.6, -0.1 * pose.sway), (-0.92, 0.06 + 0.16 * pose.sway)
    canvas.solid(horn(root, bend, tip, 0.15), HIDE)
    for along in (0.9, 0.68, 0.48, 0.28):
        x, y = between(between(root, bend, along), between(bend, tip, along), along)
        _plate(canvas, pose, x, y, 0.085 - 0.035 * along, -25 * pose.sway * along)


def _boss_torso(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(smooth(mirrored("0.22 0, 0.2 0.36, -0.1 0.42, -0.27 0.24, -0.44 0.14")), HIDE)
    for _ in canvas.both_sides():
        for tip in ((-0.3, 0.5), (-0.14, 0.59)):
            canvas.solid(horn((-0.03, 0.33), (tip[0] / 3, 0.52), tip, 0.055), BONE, gloss=0.7)
        canvas.solid(oval(0, 0.33, 0.165, 0.145), shade(HIDE, 0.05))
        _plate(canvas, pose, 0, 0.33, 0.105, -50)
        _plate(canvas, pose, -0.23, 0.15, 0.06, -20)
        _plate(canvas, pose, -0.09, 0.17, 0.065, -25)
    for x in (-0.29, -0.16, -0.02):
        _plate(canvas, pose, x, 0, 0.105)


def _boss_head(canvas: Canvas, pose: Pose) -> None:
    for _ in canvas.both_sides():
        canvas.solid(horn((0.19, 0.06), (0.28, 0.12), (0.34, 0.06), 0.024), BONE)
        canvas.solid(horn((-0.04, 0.08), (0, 0.36), (0.3, 0.22), 0.062), BONE, gloss=0.8)
    canvas.solid(smooth(mirrored("0.29 0.07, 0.15 0.1, 0.04 0.18, -0.13 0.14, -0.16 0")), shade(HIDE, 0.1), gloss=0.55)
    with canvas.at(scale=0.8):
        _eyes(canvas, pose, 0.13, 0.095, YELLOW)
    for _ in canvas.both_sides():
        canvas.flat(oval(0.245, 0.032, 0.018, 0.011), INK)
        canvas.faceted(path("0.1 0.015, 0.03 0.135, -0.03 0.13, 0.02 0.02"), OBSIDIAN, (0.035, 0.07))
    _plate(canvas, pose, -0.04, 0, 0.06)


GHOUL = Look(ROT, ROT, _ghoul_torso, _ghoul_head, gear.claws, gear.claws, _clawed_foot(ROT), hand=ROT, arm=0.07,
             neck=0.17, reach=0.85, streak=YELLOW)
SKELETON = Look(BONE, BONE, _skeleton_torso, _skeleton_head, nothing, gear.bow, _bony_foot,
                hand=BONE, arm=0.042)
GUARDIAN = Look(ARMOUR, ARMOUR, _guardian_torso, _guardian_head, gear.hammer, foot=_iron_boot, hand=IRON, arm=0.115,
                reach=1.2, streak=SKY, scale=1.75, frame=5)
BOSS = Look(HIDE, HIDE, _boss_torso, _boss_head, gear.claws, gear.claws, _clawed_foot(shade(HIDE, -0.15)), _boss_tail,
            hand=shade(OBSIDIAN, 0.15), arm=0.125, neck=0.19, stance=0.24, reach=0.85, streak=FLAME, scale=2.9, frame=7)


def dungeon() -> Pictures:
    reaching = Pose(right=(0.4, 0.38, -8), left=(0.36, 0.4, -4))
    nocked = Pose(right=(0.2, 0.38, 0), left=(0.44, 0.22, 16))
    return {
        "ghoul": animate(GHOUL, moving(reaching) + SLASH_WINDUP + SLASH + DIE, 6),
        "skeleton": animate(SKELETON, moving(nocked) + AIM + SHOOT + DIE, 6),
        "guardian": animate(GUARDIAN, moving(Pose(right=(0.3, 0.5, 14), left=(0.3, 0.47, 0)))
                            + SLASH_WINDUP + SLASH + DIE, 6),
    }


def arena() -> Pictures:
    rest = Pose(right=(0.28, 0.5, 0), left=(0.28, 0.5, 0))
    swipe = [replace(pose, left=(0.18, 0.52, 15)) for pose in SLASH_WINDUP + SLASH]
    return {"boss": animate(BOSS, moving(rest) + swipe + STOMP + DIE, 6)}
