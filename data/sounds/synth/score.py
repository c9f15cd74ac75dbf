"""Reads scores. The notation is described in docs/sound.md."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
THIRDS = {"": 4, "m": 3, "sus": 5}
LOWEST_ROOT = 40  # E2, as a MIDI key
FORCES = {"": 1.0, "!": 1.4, "?": 0.55}

Bar = list[str]
Section = dict[str, list[Bar]]  # by voice, and "chords"


@dataclass(frozen=True)
class Voice:
    instrument: str
    decibels: float
    pan: float


@dataclass(frozen=True)
class Note:
    step: float
    steps: float
    key: int
    force: float
    bent: bool


@dataclass
class Piece:
    name: str
    settings: dict[str, list[str]] = field(default_factory=dict)
    voices: dict[str, Voice] = field(default_factory=dict)
    sections: dict[str, Section] = field(default_factory=dict)

    def number(self, setting: str) -> float:
        return float(self.settings[setting][0])

    def _form(self) -> Iterator[tuple[Section, int]]:
        """Each bar to be played, as its section and its place there."""
        for name in self.settings.get("form", self.sections):
            section = self.sections[name]
            for index in range(max(map(len, section.values()))):
                yield section, index

    def _steps(self) -> Iterator[dict[str, str]]:
        """What each line has at each step. A line shorter than its section repeats."""
        for section, index in self._form():
            bars = {name: line[index % len(line)] for name, line in section.items()}
            chords = bars.pop("chords", ["C"])
            length = max(map(len, bars.values()))
            if any(len(bar) != length for bar in bars.values()):
                raise ValueError(f"{self.name}: bars differ in length: {bars}")
            for step in range(length):
                yield {"chords": chords[step * len(chords) // length],
                       **{name: bar[step] for name, bar in bars.items()}}

    def length(self) -> int:
        return len(list(self._steps()))

    def notes(self, voice: str) -> list[Note]:
        notes: list[Note] = []
        held: list[Note] = []
        for step, lines in enumerate(self._steps()):
            parts = lines.get(voice, ".").split(",")
            for index, part in enumerate(parts):
                steps = 1 / len(parts)
                if part == "-":
                    held = [replace(note, steps=note.steps + steps) for note in held]
                else:
                    notes += held
                    held = _read_notes(part, lines["chords"], step + index * steps, steps)
        return notes + held


def _match(pattern: str, text: str) -> tuple[str, ...]:
    found = re.fullmatch(pattern, text)
    if not found:
        raise ValueError(f"cannot read “{text}”")
    return found.groups()


def _key(name: str, chord: str) -> int:
    if not name.isdigit():
        letter, accidental, octave = _match(r"([A-G])([#b]?)(\d)", name)
        return LETTERS[letter] + ACCIDENTALS[accidental] + 12 * (int(octave) + 1)
    letter, accidental, quality = _match(r"([A-G])([#b]?)(m|sus|)", chord)
    root = LOWEST_ROOT + (LETTERS[letter] + ACCIDENTALS[accidental] - LOWEST_ROOT) % 12
    octaves, degree = divmod(int(name) - 1, 7)
    return root + 12 * octaves + {0: 0, 2: THIRDS[quality], 4: 7}[degree]


def _read_notes(text: str, chord: str, step: float, steps: float) -> list[Note]:
    if text == ".":
        return []
    bend, names, force = _match(r"(\^?)(.+?)([!?]?)", text)
    return [Note(step, steps, _key(name, chord), FORCES[force], bool(bend))
            for name in names.split("+")]


def _read_piece(name: str, lines: list[str], settings: dict[str, list[str]]) -> Piece:
    piece = Piece(name, dict(settings))
    section: Section = {}
    written: Section = {}
    for line in lines:
        word, *rest = line.split()
        if word == "voice":
            piece.voices[rest[0]] = Voice(rest[1], float(rest[2]), float(rest[3]))
        elif word == "section":
            section = piece.sections[rest[0]] = dict(piece.sections[rest[2]]) if rest[1:] else {}
            written = {}
        elif word == "chords" or word in piece.voices:
            section[word] = written.setdefault(word, [])
            section[word] += [bar.split() for bar in " ".join(rest).split("|")]
            piece.sections = piece.sections or {"": section}
        else:
            _match("tempo|room|loudness|form|transpose", word)
            piece.settings[word] = rest
    return piece


def read_score(text: str) -> list[Piece]:
    """Settings that stand before the first piece hold for all."""
    def lines(block: str) -> list[str]:
        return [line for line in block.splitlines() if line.strip() and not line.startswith("#")]

    preamble, *blocks = map(lines, re.split(r"^piece ", text, flags=re.MULTILINE))
    settings = _read_piece("", preamble, {}).settings
    return [_read_piece(block[0], block[1:], settings) for block in blocks]
