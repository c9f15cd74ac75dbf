"""Renders the scores to the Ogg files beside them: all, or the pieces named as arguments."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import waves
from instruments import INSTRUMENTS, Tone
from score import Piece, read_score
from waves import RANDOM, RATE, Wave

SOUNDS = Path(__file__).resolve().parent.parent
RINGING_SECONDS = 3
INAUDIBLE = waves.gain(-54)


def samples_per_step(piece: Piece) -> float:
    return RATE * 60 / piece.number("tempo")


def play_voice(piece: Piece, name: str, length: int, transposition: int) -> Wave:
    """One voice at its level and place. What rings past the end comes round to the start."""
    voice, step = piece.voices[name], samples_per_step(piece)
    track = np.zeros(length)
    for note in piece.notes(name):
        hertz = 440 * 2 ** ((note.key + transposition - 69) / 12)
        wave = INSTRUMENTS[voice.instrument](Tone(hertz, note.steps * step / RATE, note.bent))
        # No player is exactly on time, or equally strong twice.
        start = round(note.step * step + RANDOM.uniform(0, 0.006) * RATE)
        track[(start + np.arange(len(wave))) % length] += wave * note.force * RANDOM.uniform(0.9, 1)
    angle = (voice.pan + 1) * np.pi / 4
    stereo = np.outer([np.cos(angle), np.sin(angle)], track)
    return stereo * waves.gain(voice.decibels - waves.loudness(stereo))


def play(piece: Piece, extra_seconds: float, transposition: int = 0) -> Wave:
    waves.reseed()
    length = round(piece.length() * samples_per_step(piece) + extra_seconds * RATE)
    dry = np.zeros((2, length))
    for name in piece.voices:
        dry += play_voice(piece, name, length, transposition)
    seconds, decibels = map(float, piece.settings["room"])
    return dry + waves.reverberation(dry, seconds) * waves.gain(decibels)


def tunes(piece: Piece) -> Iterator[tuple[str, Wave]]:
    wave = play(piece, 0)
    yield piece.name, wave * waves.gain(piece.number("loudness") - waves.loudness(wave))


def effects(piece: Piece) -> Iterator[tuple[str, Wave]]:
    """One effect, or a numbered one for each transposition."""
    transpositions = piece.settings.get("transpose", ["0"])
    for number, semitones in enumerate(transpositions, 1):
        wave = play(piece, RINGING_SECONDS, int(semitones))
        wave *= waves.gain(piece.number("loudness") - waves.loudest_moment(wave))
        wave = wave[:, :np.flatnonzero(np.abs(wave).max(axis=0) > INAUDIBLE)[-1]]
        wave *= waves.fade(waves.clock(wave.shape[1] / RATE), 0.0005, 0.03)
        yield f"{piece.name}-{number:02}" if transpositions[1:] else piece.name, wave


def encode(wave: Wave, path: Path) -> None:
    samples = (waves.rounded_off(wave).T * 32767).astype("<i2")
    subprocess.run(["oggenc", "--quiet", "--raw", f"--raw-rate={RATE}", "--quality=0", "--serial=7",
                    f"--output={path}", "-"], input=samples.tobytes(), check=True)


def main(names: list[str]) -> None:
    for score in sorted((SOUNDS / "scores").glob("*.txt")):
        folder, render = ("effects", effects) if score.stem == "effects" else ("music", tunes)
        for piece in read_score(score.read_text(encoding="utf-8")):
            if piece.name in names or not names:
                for name, wave in render(piece):
                    encode(wave, SOUNDS / folder / f"{name}.ogg")


if __name__ == "__main__":
    main(sys.argv[1:])
