"""The key frames of every animation. The order of frames in a sheet must agree with the game's data/art.mis."""

import math
from dataclasses import dataclass, replace

Hand = tuple[float, float, float]  # Forward, outward, and the outward angle of what it holds.


@dataclass(frozen=True)
class Pose:
    right: Hand = (0.26, 0.43, 14)
    left: Hand = (0.22, 0.42, 0)
    twist: float = 0  # Of the shoulders, in degrees; positive draws the right one back.
    lunge: float = 0
    stride: float = 0  # From -1, left foot forward, to 1.
    sway: float = 0  # Of a cape or tail, from -1 to 1.
    swell: float = 1  # The scale of the upper body: a breath, or rearing up.
    trail: float = 0  # Degrees of streak behind the right hand.
    draw: float = 0  # Of a bow, from 0 to 1; negative once the arrow has gone.
    lift: float = 0  # Of the right foot, from 0 to 1.
    fall: float = 0  # From 0, standing, to 1, face down.
    tumble: float = 0  # The share of a forward roll that is done; 0 when not rolling.


def idle(rest: Pose) -> list[Pose]:
    forward, outward, angle = rest.right
    return [rest, replace(rest, swell=1.025, sway=0.25, right=(forward, outward, angle + 3))]


def walk(rest: Pose) -> list[Pose]:
    def swung(hand: Hand, reach: float) -> Hand:
        return hand[0] + reach, hand[1], hand[2]

    phases = [math.tau * frame / 6 for frame in range(6)]
    return [replace(rest, stride=math.sin(phase), sway=math.cos(phase), twist=7 * math.sin(phase),
                    right=swung(rest.right, -0.05 * math.sin(phase)), left=swung(rest.left, 0.07 * math.sin(phase)))
            for phase in phases]


def moving(rest: Pose) -> list[Pose]:
    """Frames 0 to 7 of every character."""
    return idle(rest) + walk(rest)


SLASH = [
    Pose(right=(0.1, 0.56, 70), twist=24, stride=-0.4, sway=-0.6),
    Pose(right=(0.44, 0.32, 22), twist=-4, lunge=0.06, stride=0.6, trail=55),
    Pose(right=(0.52, 0.06, -22), left=(0.08, 0.47, 25), twist=-26, lunge=0.08, stride=0.9, sway=0.9, trail=95),
    Pose(right=(0.42, 0.22, -18), twist=-14, lunge=0.03, stride=0.4, sway=0.5),
]
SLASH_WINDUP = [
    Pose(right=(0.16, 0.53, 48), twist=16, stride=-0.3, swell=1.03),
    Pose(right=(0.02, 0.6, 88), left=(0.34, 0.36, -10), twist=34, lunge=-0.05, stride=-0.6, sway=-0.8, swell=1.07),
]
THRUST = [
    Pose(right=(-0.04, 0.48, -24), left=(0.36, 0.3, 0), twist=22, stride=-0.5, sway=-0.6),
    Pose(right=(0.36, 0.38, 2), twist=-8, lunge=0.04, stride=0.6),
    Pose(right=(0.38, 0.36, 20), left=(0.02, 0.46, 0), twist=-26, lunge=0.06, stride=0.9, sway=0.9),
    Pose(right=(0.32, 0.42, 6), twist=-10, stride=0.4, sway=0.5),
]
AIM = [Pose(right=(0.44 - 0.36 * draw, 0.03, 0), left=(0.62, 0, 0), draw=draw, stride=-0.5) for draw in (0.4, 1)]
SHOOT = [
    AIM[1],
    Pose(right=(0.02, 0.26, 0), left=(0.65, 0, 0), draw=-1, stride=-0.5, lunge=-0.03),
    Pose(right=(0.04, 0.42, 0), left=(0.58, 0.06, 4), draw=-1, stride=-0.3),
    Pose(right=(0.14, 0.42, 0), left=(0.48, 0.16, 10), draw=-1),
]
STOMP = [
    Pose(right=(0.12, 0.6, 35), left=(0.12, 0.6, 35), lift=0.55, swell=1.05, lunge=-0.03, sway=0.4),
    Pose(right=(0.0, 0.68, 60), left=(0.0, 0.68, 60), lift=1, swell=1.1, lunge=-0.07, sway=0.9),
    Pose(right=(0.36, 0.56, 10), left=(0.36, 0.56, 10), stride=1.3, swell=0.93, lunge=0.05, sway=-0.9),
    Pose(right=(0.32, 0.52, 6), left=(0.32, 0.52, 6), stride=0.8, swell=0.97, lunge=0.02, sway=-0.3),
]
ROLL = [Pose(tumble=share) for share in (0.125, 0.375, 0.625, 0.875)]
DIE = [
    Pose(right=(0.08, 0.6, 55), left=(0.08, 0.58, 45), twist=-12, lunge=-0.07, swell=1.05),
    Pose(right=(0.32, 0.6, 50), left=(0.16, 0.6, 50), twist=6, fall=0.4, sway=0.7),
    Pose(right=(0.46, 0.56, 52), left=(0.08, 0.6, 80), twist=5, fall=0.8, sway=-0.5),
    Pose(right=(0.52, 0.52, 56), left=(-0.02, 0.58, 110), twist=3, fall=1, swell=0.96),
]
