"""The body that every character shares, seen from above and facing +x."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image, ImageEnhance

from canvas import Canvas
from colours import LEATHER, SKIN, WHITE, Colour, shade
from poses import Hand, Pose
from shapes import Shape, between, horn, limb, oval, path, polar, smooth
from sheets import sheet

Part = Callable[[Canvas, Pose], None]


def nothing(canvas: Canvas, pose: Pose) -> None:
    pass


def boot(canvas: Canvas, pose: Pose) -> None:
    canvas.solid(limb((-0.04, 0), (0.09, 0), 0.075, 0.085), LEATHER)


@dataclass(frozen=True)
class Look:
    """Each part is drawn about its own origin: a hand's at the grip, with +x along what it holds."""

    colour: Colour
    sleeve: Colour
    torso: Part
    head: Part
    right: Part
    left: Part = nothing
    foot: Part = boot
    tail: Part = nothing
    hand: Colour = SKIN
    arm: float = 0.09  # Radius at the shoulder.
    neck: float = 0.04  # How far forward the head sits.
    stance: float = 0.16  # How far out each foot stands.
    reach: float = 1.2  # Radius of the streak that a swing leaves.
    streak: Colour = WHITE
    scale: float = 1
    frame: float = 3  # Metres.


def cape(canvas: Canvas, pose: Pose, colour: Colour, trim: Colour, length: float = 0.56) -> None:
    back, swing = -length - 0.1 * pose.fall, 0.07 * pose.sway

    def cloth(hem: float) -> Shape:
        return smooth([(0.08, -0.3), (-0.14, -0.37), (hem + 0.12, swing - 0.38), (hem + 0.1, swing - 0.35),
                       (hem + 0.06, swing - 0.18), (hem - 0.04, swing), (hem + 0.06, swing + 0.18),
                       (hem + 0.1, swing + 0.35), (hem + 0.12, swing + 0.38), (-0.14, 0.37), (0.08, 0.3)])

    canvas.solid(cloth(back), trim, bevel=0.03)
    canvas.solid(cloth(back + 0.06), colour, gloss=0.35, relief=0.7, outline=0)
    for fold in (-0.2, 0, 0.2):
        root = (back + 0.08 + abs(fold) * 0.3, fold + swing)
        canvas.flat(horn(root, (back / 2, fold), (-0.1, fold / 2), 0.03), shade(colour, -0.55), 0.7, 0.008)


def animate(look: Look, poses: list[Pose], columns: int = 4) -> Image.Image:
    return sheet([_frame(look, pose) for pose in poses], columns)


def _frame(look: Look, pose: Pose) -> Image.Image:
    canvas = Canvas(look.frame, samples=2)
    with canvas.at(pose.lunge * look.scale, scale=look.scale):
        if pose.tumble:
            _rolling(canvas, look, pose)
        else:
            _standing(canvas, look, pose)
    frame = canvas.sprite(shadow=2.5 + 1.2 * look.scale)
    return ImageEnhance.Brightness(frame).enhance(1 - 0.3 * pose.fall) if pose.fall else frame


def _standing(canvas: Canvas, look: Look, pose: Pose) -> None:
    for side in canvas.both_sides():
        lift = pose.lift if side == 1 else 0
        foot = 0.08 + 0.3 * side * pose.stride + 0.36 * lift - 0.85 * pose.fall, look.stance + 0.08 * pose.fall
        canvas.solid(limb((-0.3 * pose.fall, look.stance * 0.8), foot, look.arm, look.arm * 0.8),
                     shade(look.sleeve, -0.3))
        with canvas.at(*foot, angle=8 + 130 * pose.fall ** 2, scale=1 + 0.35 * lift):
            look.foot(canvas, pose)
    look.tail(canvas, pose)
    if pose.trail:
        _streak(canvas, look, pose)
    with canvas.at(0.2 * pose.fall, angle=pose.twist, scale=pose.swell):
        for side in canvas.both_sides():
            _arm(canvas, look, pose, *((pose.right, look.right) if side == 1 else (pose.left, look.left)))
        look.torso(canvas, pose)
        with canvas.at(look.neck + 0.1 * pose.fall, angle=25 * pose.fall - 0.7 * pose.twist):
            look.head(canvas, pose)


def _arm(canvas: Canvas, look: Look, pose: Pose, hand: Hand, held: Part) -> None:
    shoulder, grip = (0, 0.3), hand[:2]
    middle = between(shoulder, grip, 0.5)
    elbow = middle[0] - 0.05, middle[1] + 0.08
    canvas.solid(limb(shoulder, elbow, look.arm, look.arm * 0.85), look.sleeve)
    canvas.solid(limb(elbow, grip, look.arm * 0.9, look.arm * 0.72), look.sleeve)
    with canvas.at(*grip, angle=hand[2]):
        held(canvas, pose)
        canvas.solid(oval(0, 0, 0.035 + look.arm * 0.45), look.hand)


def _streak(canvas: Canvas, look: Look, pose: Pose) -> None:
    """A crescent that ends at the weapon's tip and thins away behind it."""
    tip = polar(look.reach - 0.5, pose.right[2], pose.right[:2])
    radius, lead = math.hypot(*tip), math.degrees(math.atan2(tip[1], tip[0])) + pose.twist
    shares = [step / 16 for step in range(17)]
    for depth, opacity in ((0.42, 0.3), (0.2, 0.45), (0.06, 0.9)):
        outer = [polar(radius, lead + pose.trail * share) for share in shares]
        inner = [polar(radius * (1 - depth * (1 - share)), lead + pose.trail * share) for share in shares]
        canvas.flat(outer + inner[::-1], look.streak, opacity)


def _rolling(canvas: Canvas, look: Look, pose: Pose) -> None:
    """A ball, over which the head and then the feet pass from back to front."""
    for y, length in ((-0.24, 0.85), (0, 1.05), (0.24, 0.85)):
        canvas.flat(horn((-0.2, y), (-0.5, y), (-length, y), 0.045), WHITE, 0.5)
    turn = math.tau * pose.tumble
    along, head_on_top = 0.3 * math.sin(turn), math.cos(turn) > 0

    def head() -> None:
        with canvas.at(along * (1 if head_on_top else 1.4), scale=0.9):
            look.head(canvas, pose)

    def feet() -> None:
        for _ in canvas.both_sides():
            with canvas.at(-along * (1.9 if head_on_top else 1), 0.14, angle=180 if along > 0 else 0):
                look.foot(canvas, pose)

    (feet if head_on_top else head)()
    for _ in canvas.both_sides():
        canvas.solid(limb((-along / 2, 0.32), (along / 2, 0.3), 0.1), look.sleeve)
    canvas.solid(oval(0, 0, 0.38, 0.33), look.colour)
    with canvas.at(-along / 2):
        canvas.flat(smooth(path("0 -0.3, 0.08 0, 0 0.3, 0.03 0")), shade(look.colour, -0.6))
    (head if head_on_top else feet)()
