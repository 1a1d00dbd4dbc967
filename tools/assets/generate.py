"""Writes the art and sound of the model games, or checks that the files hold what it would write."""

import argparse
import struct
import sys
import wave
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

import art
import music
import sounds
from synth import RATE, Signal, normalised, trimmed

ROOT = Path(__file__).resolve().parents[2]
GAMES = {"dungeon": (art.dungeon, sounds.dungeon, music.dungeon), "arena": (art.arena, sounds.arena, music.arena)}
EFFECT_PEAK = 0.85
MUSIC_PEAK = 0.7

Asset = Image.Image | bytes  # A picture, or 16-bit samples.


def pcm(signal: Signal, peak: float) -> bytes:
    return struct.pack(f"<{len(signal)}h", *[round(sample) for sample in normalised(signal, 32767 * peak)])


def assets() -> Iterator[tuple[Path, Asset]]:
    for game, (pictures, effects, loop) in GAMES.items():
        client = ROOT / "scripts" / "game" / game / "client"
        for name, picture in pictures().items():
            yield client / "art" / f"{name}.png", picture
        for name, signal in effects().items():
            yield client / "sounds" / f"{name}.wav", pcm(trimmed(signal), EFFECT_PEAK)
        yield client / "sounds" / "music.wav", pcm(loop(), MUSIC_PEAK)


def write(path: Path, asset: Asset) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(asset, bytes):
        with wave.open(str(path), "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes(asset)
    else:
        asset.save(path)


def difference(path: Path, asset: Asset) -> str | None:
    """Compares decoded content, because another zlib may compress the same pixels differently."""
    try:
        if isinstance(asset, bytes):
            with wave.open(str(path), "rb") as sound:
                same = sound.getparams()[:3] == (1, 2, RATE) and sound.readframes(sound.getnframes()) == asset
            return None if same else "its samples differ"
        with Image.open(path) as picture:
            same = picture.size == asset.size and picture.convert("RGBA").tobytes() == asset.convert("RGBA").tobytes()
        return None if same else "its pixels differ"
    except FileNotFoundError:
        return "it is missing"
    except (OSError, EOFError, SyntaxError, wave.Error):  # Pillow raises SyntaxError for a damaged PNG.
        return "it cannot be read"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing; name each file that differs, and exit 1")
    check = parser.parse_args().check
    status = 0
    for path, asset in assets():
        if not check:
            write(path, asset)
        elif problem := difference(path, asset):
            print(f"{path.relative_to(ROOT)}: {problem}; run tools/assets/generate.py", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
