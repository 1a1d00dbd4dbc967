"""Each game's four-bar loop. Notes are MIDI numbers."""

from functools import cache

from synth import BRASS, FLUTE, Signal, band, bell, echoed, hertz, hiss, horn, looped, mix, shaped, struck, thud, tone

Part = tuple[float, float, Signal]


@cache
def _pluck(note: int, seconds: float) -> Signal:
    return mix((0, 0.7, struck(tone(seconds, FLUTE, hertz(note)), 4)),
               (0, 0.5, struck(tone(seconds / 2, BRASS, hertz(note)))))


@cache
def _pad(note: int, seconds: float) -> Signal:
    return shaped(tone(seconds, FLUTE, hertz(note)), 0, 1, 1, 0.8, 0)


def dungeon() -> Signal:
    """D minor at 96 beats a minute: a harp and a distant bell over a heartbeat."""
    beat = 0.625
    chords = [(50, 57, 62, 65), (46, 53, 62, 65), (43, 55, 58, 62), (45, 52, 61, 64)]
    parts: list[Part] = []
    for bar, chord in enumerate(chords):
        start = 4 * beat * bar
        parts += [(start, 0.16, _pad(note, 4.8 * beat)) for note in (chord[0] - 12, chord[1], chord[3])]
        parts += [(start + step * beat / 2, 0.22 if step % 4 else 0.3, _pluck(chord[voice], 0.9))
                  for step, voice in enumerate((0, 1, 2, 3, 1, 2, 3, 2))]
        parts += [(start, 0.25, thud(0.35, 55)), (start + 0.4 * beat, 0.15, thud(0.35, 55))]
    melody = [(0, 81), (1.5, 77), (2, 76), (3, 74), (4, 77), (6, 74), (7, 77), (8, 79), (9.5, 77), (10, 74), (11, 70),
              (12, 76), (14, 73), (15, 76)]
    parts += [(beat * when, 0.2, bell(hertz(note), 1.5)) for when, note in melody]
    return looped(echoed(mix(*parts), 0.43, 0.24), 16 * beat)


def arena() -> Signal:
    """E Phrygian at 96 beats a minute: horns over war drums and a galloping bass."""
    beat = 0.625
    tick = beat / 4
    snare = mix((0, 1, struck(band(hiss(0.18), 0.8, 2200, 1400))), (0, 0.4, thud(0.1, 170)))
    shaker = struck(band(hiss(0.05), 1.5, 6500))
    parts: list[Part] = []
    for bar, root in enumerate((40, 41, 38, 40)):
        start = 4 * beat * bar
        parts += [(start + step * tick, 0.42, _pluck(root + (12 if step in (6, 14) else 0), 0.3))
                  for step in range(16) if step % 4 != 1]
        parts += [(start + step * tick, 0.5, thud(0.3, 56)) for step in (0, 3, 8, 10)]
        parts += [(start + step * tick, 0.36, snare) for step in (4, 12)]
        parts += [(start + step * tick, 0.06 if step % 2 else 0.12, shaker) for step in range(16)]
        parts += [(start, 0.1, _pad(root + interval, 4.6 * beat)) for interval in (12, 19)]
    parts += [((61 + step) * tick, 0.32, thud(0.2, pitch)) for step, pitch in enumerate((130, 105, 85))]
    melody = [(0, 1.5, 64), (1.5, 0.5, 67), (2, 2, 71), (4, 1.5, 72), (5.5, 0.5, 71), (6, 2, 69), (8, 1, 69),
              (9, 0.5, 67), (9.5, 0.5, 65), (10, 1, 62), (11, 1, 65), (12, 3, 64), (15, 1, 59)]
    parts += [(beat * when, level, horn(note + octave, beat * length))
              for when, length, note in melody for octave, level in ((0, 0.5), (-12, 0.3))]
    return looped(echoed(mix(*parts), 0.21, 0.14), 16 * beat)
