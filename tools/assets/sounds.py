"""The sound effects of each game, by file name."""

from functools import cache
from random import Random

from synth import (BUZZ, FLUTE, REED, SINE, Signal, band, bell, driven, echoed, flutter, hertz, hiss, horn, mix, shaped,
                   struck, thud, tone)


def _whoosh(seconds: float, *centres: float) -> Signal:
    return shaped(band(hiss(seconds), 2.5, *centres), 0, 0.3, 1, 0.5, 0.15, 0)


def _crack(seconds: float, *centres: float) -> Signal:
    return struck(band(hiss(seconds, 1), 1, *centres), 6, 0.001)


def _voice(seconds: float, pitches: list[float], vowel: list[float], rasp: float) -> Signal:
    """A buzz and some breath through two formants, the lower of which follows `vowel`."""
    throat = flutter(mix((0, 1, tone(seconds, BUZZ, *pitches)), (0, rasp, hiss(seconds, 2))), 31, rasp)
    mouth = mix((0, 1, band(throat, 3, *vowel)), (0, 0.5, band(throat, 4, *(2.3 * formant for formant in vowel))),
                (0, 0.25, throat))
    return shaped(driven(mouth, 1 + 2 * rasp), 0, 1, 1, 0.9, 0.8, 0.6, 0.3, 0)


def _debris(seconds: float, count: int, low: float, high: float) -> Signal:
    random = Random(count)
    starts = [seconds * random.random() for _ in range(count)]
    return mix(*((start, 1 - 0.8 * start / seconds, _crack(0.03, random.uniform(low, high))) for start in starts))


def _chimes(notes: list[int], gap: float, seconds: float) -> Signal:
    return mix(*((gap * i, 1, bell(hertz(note), seconds)) for i, note in enumerate(notes)))


def _bubbles(pitches: list[float], gap: float) -> Signal:
    return mix(*((gap * i, 1, struck(tone(0.09, SINE, pitch, 2 * pitch), 3, 0.008)) for i, pitch in enumerate(pitches)))


def _fanfare(lead: list[int], chord: list[int], gap: float) -> Signal:
    run = [(gap * i, 1.0, horn(note, gap * 1.1)) for i, note in enumerate(lead)]
    return echoed(mix(*run, *((gap * len(lead), 0.55, horn(note, 0.55)) for note in chord)), 0.13, 0.2)


def _rumble(seconds: float, pitch: float, brightness: float) -> Signal:
    roar = struck(band(hiss(seconds, 3), 0.7, brightness, 400, 200, 120, 80), 4)
    return driven(mix((0, 1, thud(seconds * 0.7, pitch)), (0, 1.4, roar),
                      (0.08, 0.2, _debris(seconds * 0.7, 18, 700, 2600))), 1.5)


@cache
def _shared() -> dict[str, Signal]:
    return {
        "swing": _whoosh(0.22, 500, 2400, 700),
        "hit": mix((0, 1, thud(0.16, 110)), (0, 1.1, _crack(0.1, 2600, 900)), (0, 0.2, bell(1250, 0.18))),
        "hurt": mix((0, 1, _voice(0.24, [230, 250, 190, 140], [720, 500], 0.15)), (0, 0.5, thud(0.1, 90))),
        "click": mix((0, 1, struck(tone(0.05, FLUTE, 1100, 850), 6, 0.001)), (0, 0.3, _crack(0.012, 3500))),
    }


def dungeon() -> dict[str, Signal]:
    grinding = shaped(flutter(band(hiss(0.5), 2, 220, 420, 300), 23, 0.7), 0, 1, 1, 1, 0)
    return _shared() | {
        "bow": mix((0, 1, struck(tone(0.2, REED, 260, 190, 185), 7, 0.001)), (0.02, 0.6, _whoosh(0.22, 3200, 1400))),
        "growl": _voice(0.6, [68, 88, 80, 60], [320, 520, 300], 0.7),
        "monster-death": mix((0, 1, _voice(0.55, [170, 140, 85, 45], [800, 520, 240], 0.55)),
                             (0.4, 0.7, thud(0.2, 75)), (0.4, 0.4, _debris(0.2, 7, 900, 2200))),
        "key": _chimes([83, 88, 95], 0.07, 0.4),
        "door": mix((0, 0.7, _crack(0.04, 2400)), (0.07, 0.7, _crack(0.05, 1500)), (0.1, 0.9, grinding),
                    (0.55, 0.8, thud(0.22, 70))),
        "potion": mix((0, 1, _bubbles([260, 330, 400, 500], 0.075)), (0.28, 0.4, _chimes([84, 91], 0.06, 0.28))),
        "blast": _rumble(0.85, 52, 2400),
        "win": _fanfare([62, 66, 69], [62, 69, 74, 78], 0.13),
        "lose": _fanfare([57, 56, 53], [38, 50, 53], 0.22),
    }


def arena() -> dict[str, Signal]:
    return _shared() | {
        "throw": flutter(_whoosh(0.28, 900, 3200, 1800, 1100), 26, 0.45),
        "roll": mix((0, 1, _whoosh(0.32, 250, 800, 300)), (0.1, 0.25, thud(0.1, 100)), (0.24, 0.35, thud(0.1, 85))),
        "roar": mix((0, 1, _voice(1.1, [58, 96, 104, 90, 52], [300, 720, 680, 520, 260], 0.75)),
                    (0, 0.6, _voice(1.1, [88, 141, 150, 131, 70], [420, 900, 380], 0.4))),
        "stomp": _rumble(0.65, 44, 700),
        "sizzle": mix((0, 0.7, struck(band(hiss(0.45), 0.9, 5200, 3800), 2, 0.03)),
                      (0, 0.8, _debris(0.4, 22, 1800, 6000))),
        "freeze": mix((0, 0.4, _chimes([103, 98, 100, 95, 91], 0.045, 0.3)), (0, 0.6, _debris(0.3, 14, 4000, 8000))),
        "poison": mix((0, 1, _bubbles([240, 170, 300, 150, 210, 130], 0.065)), (0, 0.25, _whoosh(0.42, 2400, 900))),
        "respawn": mix((0, 0.6, _chimes([69, 76, 81, 85, 88], 0.075, 0.42)), (0, 0.4, _whoosh(0.55, 600, 4200))),
        "win": _fanfare([52, 59, 64, 66], [52, 64, 68, 71], 0.12),
    }
