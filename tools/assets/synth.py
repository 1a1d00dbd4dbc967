"""Oscillators, filters and mixing. A signal is a list of samples, nominally from -1 to 1."""

import math
from functools import cache
from itertools import accumulate
from operator import add, mul
from random import Random

RATE = 22050
TABLE = 2048

Signal = list[float]
Harmonics = tuple[float, ...]

SINE: Harmonics = (1,)
FLUTE: Harmonics = (1, 0.25, 0.12, 0.03)
REED: Harmonics = (1, 0, 0.33, 0, 0.2, 0, 0.1)
BRASS: Harmonics = (1, 0.7, 0.5, 0.35, 0.22, 0.14, 0.08, 0.04)
BUZZ: Harmonics = tuple(1 / n for n in range(1, 25))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def hertz(note: float) -> float:
    """The pitch of a MIDI note."""
    return 440 * math.pow(2, (note - 69) / 12)


@cache
def curve(seconds: float, *values: float) -> Signal:
    """Straight lines through evenly spaced values."""
    count, spans = samples(seconds), len(values) - 1
    if spans == 0:
        return [values[0]] * count
    result: Signal = []
    for span, (start, end) in enumerate(zip(values, values[1:])):
        length = count * (span + 1) // spans - len(result)
        result += [start + (end - start) * i / length for i in range(length)]
    return result


@cache
def _table(harmonics: Harmonics) -> Signal:
    cycle = [sum(level * math.sin(math.tau * n * i / TABLE) for n, level in enumerate(harmonics, 1))
             for i in range(TABLE)]
    return normalised(cycle, 1)


def tone(seconds: float, harmonics: Harmonics, *pitches: float) -> Signal:
    """Glides through the pitches, in hertz."""
    table, steps = _table(harmonics), curve(seconds, *(pitch * TABLE / RATE for pitch in pitches))
    return [table[phase % TABLE] for phase in map(int, accumulate(steps))]


def hiss(seconds: float, seed: int = 0) -> Signal:
    random = Random(seed).random
    return [2 * random() - 1 for _ in range(samples(seconds))]


def band(signal: Signal, sharpness: float, *centres: float) -> Signal:
    """A band-pass filter whose centre glides through `centres`, in hertz. The result peaks at 1."""
    first = second = 0.0
    result = []
    for sample, centre in zip(signal, curve(len(signal) / RATE, *centres)):
        g = math.tan(math.pi * centre / RATE)
        middle = (first + g * (sample - second)) / (1 + g * (g + 1 / sharpness))
        first, second = 2 * middle - first, second + 2 * g * middle
        result.append(middle)
    return normalised(result, 1)


def shaped(signal: Signal, *levels: float) -> Signal:
    return list(map(mul, signal, curve(len(signal) / RATE, *levels)))


@cache
def _decay(count: int, decay: float) -> Signal:
    floor = math.exp(-decay)
    return [math.exp(-decay * i / count) - floor for i in range(count)]


def struck(signal: Signal, decay: float = 5, attack: float = 0.003) -> Signal:
    """Rises in `attack` seconds, then falls by e to the power `decay`, and ends at zero."""
    rise = samples(attack)
    result = list(map(mul, signal, _decay(len(signal), decay)))
    result[:rise] = [sample * i / rise for i, sample in enumerate(result[:rise])]
    return result


def flutter(signal: Signal, rate: float, depth: float) -> Signal:
    return [sample * (1 - depth * (0.5 + 0.5 * math.sin(math.tau * rate * i / RATE)))
            for i, sample in enumerate(signal)]


def driven(signal: Signal, drive: float) -> Signal:
    """Saturates, which gives a low sound the overtones that a small speaker can play."""
    return [math.tanh(drive * sample) for sample in signal]


def mix(*parts: tuple[float, float, Signal]) -> Signal:
    """Adds parts, each a start in seconds, a level and a signal."""
    result = [0.0] * max(samples(start) + len(signal) for start, _, signal in parts)
    for start, level, signal in parts:
        span = slice(samples(start), samples(start) + len(signal))
        result[span] = [old + level * new for old, new in zip(result[span], signal)]
    return result


def echoed(signal: Signal, seconds: float, level: float) -> Signal:
    """A few uneven reflections, the last after `seconds`."""
    return mix((0, 1, signal), *((seconds * share, level * (1.3 - share), signal) for share in (0.37, 0.61, 1)))


def looped(signal: Signal, seconds: float) -> Signal:
    """Folds whatever rings on past `seconds` back over the start, so that the end leads into it."""
    count = samples(seconds)
    padded = signal + [0.0] * (2 * count - len(signal))
    return list(map(add, padded[:count], padded[count:]))


def trimmed(signal: Signal) -> Signal:
    """Fades out where the tail becomes too quiet to matter."""
    quiet = 0.012 * max(signal)
    end = max(i for i, sample in enumerate(signal) if abs(sample) > quiet)
    fade = samples(0.01)
    return signal[:end - fade] + [sample * (1 - (i + 1) / fade) for i, sample in enumerate(signal[end - fade:end])]


def normalised(signal: Signal, peak: float) -> Signal:
    scale = peak / max(max(signal), -min(signal))
    return [sample * scale for sample in signal]


@cache
def bell(pitch: float, seconds: float) -> Signal:
    partials = [(ratio, level) for ratio, level in ((1, 1), (2, 0.35), (2.76, 0.25), (5.4, 0.1))
                if pitch * ratio < RATE / 2]
    return mix(*((0, level, struck(tone(seconds / math.sqrt(ratio), SINE, pitch * ratio)))
                 for ratio, level in partials))


@cache
def horn(note: int, seconds: float) -> Signal:
    pair = mix(*((0, 0.5, tone(seconds, BRASS, hertz(note) * detune)) for detune in (0.999, 1.002)))
    return shaped(struck(pair, 0.8, 0.025), 1, 1.2, 1.5, 1.8)


@cache
def thud(seconds: float, pitch: float) -> Signal:
    return driven(struck(tone(seconds, SINE, 2.2 * pitch, 1.2 * pitch, pitch, 0.9 * pitch, 0.8 * pitch)), 2)
