"""The instruments. Each turns a note into a mono wave, which may ring on after the note."""

# NumPy's stubs say that its functions give Any.
# mypy: no-warn-return-any

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from waves import RANDOM, RATE, Wave, clock, decay, fade, noise, phase, ramp

HIGHEST_PARTIAL = RATE * 0.3


@dataclass(frozen=True)
class Tone:
    hertz: float
    seconds: float
    bent: bool  # reached from a whole tone below


Partials = Sequence[tuple[float, float, float]]  # each a ratio, a strength and a decay in seconds


def _pitch(tone: Tone, time: Wave, semitones: Wave) -> Wave:
    bend = 2 * (1 - ramp((time - 0.04) / 0.12)) * tone.bent
    return phase(tone.hertz * 2 ** ((semitones - bend) / 12))


def _ring(tone: Tone, time: Wave, partials: Partials, sharp: float = 0) -> Wave:
    """Something struck or plucked, which starts `sharp` semitones high while it is stretched."""
    angle = _pitch(tone, time, sharp * decay(time, 0.03))
    wave = np.zeros_like(time)
    for ratio, strength, seconds in partials:
        if ratio * tone.hertz < HIGHEST_PARTIAL:
            wave += strength * np.sin(ratio * angle) * decay(time, seconds)
    return wave


def _string(plucked_at: float, dullness: float, seconds: float) -> Partials:
    return [(n * (1 + 4e-5 * n * n), np.sin(np.pi * n * plucked_at) / n ** dullness,
             seconds / (1 + 0.45 * (n - 1))) for n in range(1, 19)]


def koto(tone: Tone) -> Wave:
    time = clock(tone.seconds + 0.55)
    string = _ring(tone, time, _string(0.14, 1.35, 0.75 * (440 / tone.hertz) ** 0.4), sharp=0.2)
    pick = noise(time, 2400, 0.8) * decay(time, 0.005) * 0.1
    return (string + pick) * fade(time, 0.002, 0.5)


def bass(tone: Tone) -> Wave:
    """The seventeen-string koto, plucked with the finger."""
    time = clock(tone.seconds + 0.12)
    return _ring(tone, time, _string(0.22, 1.6, 1.1)) * fade(time, 0.006, 0.14)


def shamisen(tone: Tone) -> Wave:
    time = clock(tone.seconds + 0.2)
    string = _ring(tone, time, _string(0.1, 1.0, 0.38), sharp=0.4)
    skin = noise(time, 900, 1.2) * decay(time, 0.009) * 0.22
    return (string + skin) * fade(time, 0.001, 0.2)


def flute(tone: Tone) -> Wave:
    """A shakuhachi: it leans into the note, breathes, and wavers once the note has settled."""
    time = clock(tone.seconds + 0.09)
    waver = np.sin(2 * np.pi * RANDOM.uniform(4.8, 5.4) * time) * ramp((time - 0.25) / 0.6)
    angle = _pitch(tone, time, 0.17 * waver - 0.35 * decay(time, 0.035))
    swell = (0.8 + 0.2 * ramp(time / 0.35)) * (1 - 0.45 * ramp((time - 0.5) / 2))
    reed = np.sin(angle) + swell * (0.26 * np.sin(2 * angle) + 0.17 * np.sin(3 * angle) +
                                    0.04 * np.sin(4 * angle) + 0.02 * np.sin(5 * angle))
    breath = (noise(time, tone.hertz * 2, 0.12) * 0.025 +
              noise(time, 2200, 1) * (0.014 + 0.06 * decay(time, 0.06)))
    return (reed * (1 + 0.07 * waver) + breath) * swell * fade(time, 0.05, 0.14)


def sho(tone: Tone) -> Wave:
    """A mouth organ, for soft held chords."""
    time = clock(tone.seconds + 0.6)
    wave = np.zeros_like(time)
    for detune, strength in (1, 1), (0.9975, 0.35), (1.003, 0.35):
        angle = 2 * np.pi * (tone.hertz * detune * time + RANDOM.random())
        for n in range(1, 6):
            wave += strength * np.sin(n * angle) / n ** 1.8
    return wave * fade(time, min(0.5, tone.seconds / 2), 0.8)


def bell(tone: Tone) -> Wave:
    time = clock(tone.seconds + 0.9)
    partials = [(1, 1, 0.6), (1.003, 0.25, 0.8), (2, 0.2, 0.3), (3.01, 0.1, 0.15),
                (5.4, 0.08, 0.05)]
    return _ring(tone, time, partials) * fade(time, 0.002, 0.7)


def gong(tone: Tone) -> Wave:
    time = clock(tone.seconds + 1.5)
    partials = [(1, 1, 1.6), (1.012, 0.5, 1.6), (2, 0.7, 1.1), (2.99, 0.5, 0.8), (4.07, 0.3, 0.5),
                (5.43, 0.2, 0.3), (6.8, 0.12, 0.2), (9.1, 0.08, 0.1)]
    return _ring(tone, time, partials) * fade(time, 0.004, 1.3)


def mokkin(tone: Tone) -> Wave:
    """A wooden xylophone."""
    time = clock(0.6)
    partials = [(1, 1, 0.17), (4, 0.28, 0.04), (9.9, 0.07, 0.012)]
    return _ring(tone, time, partials) * fade(time, 0.001, 0.2)


def wood(tone: Tone) -> Wave:
    time = clock(0.14)
    partials = [(1, 1, 0.022), (1.58, 0.5, 0.013), (2.7, 0.35, 0.008)]
    click = noise(time, 2800, 1) * decay(time, 0.002) * 0.3
    return (_ring(tone, time, partials) + click) * fade(time, 0.0005, 0.05)


def taiko(tone: Tone) -> Wave:
    """The lower it is tuned, the larger the drum."""
    size = (75 / tone.hertz) ** 0.8
    time = clock(0.9 * size)
    partials = [(1, 1, 0.19 * size), (1.59, 0.55, 0.11 * size), (2.14, 0.4, 0.08 * size),
                (2.92, 0.3, 0.05 * size), (4.1, 0.15, 0.03 * size)]
    stick = noise(time, tone.hertz * 7, 1.3) * decay(time, 0.012) * 0.3
    return (_ring(tone, time, partials, sharp=6) + stick) * fade(time, 0.001, 0.3 * size)


def suzu(tone: Tone) -> Wave:
    """A shaken cluster of small bells."""
    time = clock(0.3)
    return (noise(time, tone.hertz, 0.04) + noise(time, tone.hertz * 1.37, 0.04) +
            noise(time, tone.hertz, 0.5) / 2) * decay(time, 0.05) * fade(time, 0.004, 0.1)


def drip(tone: Tone) -> Wave:
    time = clock(0.22)
    return _ring(tone, time, [(1, 1, 0.04), (2, 0.1, 0.02)], sharp=-9) * fade(time, 0.003, 0.08)


def swish(tone: Tone) -> Wave:
    """Air, paper or a brush, rising to the pitch."""
    time = clock(tone.seconds)
    along = ramp(time / tone.seconds)
    air = noise(time, tone.hertz / 2, 0.7) * (1 - along) + noise(time, tone.hertz, 0.7) * along
    return air * fade(time, tone.seconds * 0.55, tone.seconds * 0.45)


def rubble(tone: Tone) -> Wave:
    time = clock(tone.seconds)
    grains = np.abs(noise(time, 45, 1)) ** 2 + 3 * decay(time, 0.012)
    return (noise(time, tone.hertz, 1.4) * grains * decay(time, tone.seconds / 3.5) *
            fade(time, 0.001, tone.seconds / 3))


INSTRUMENTS: dict[str, Callable[[Tone], Wave]] = {
    play.__name__: play for play in
    (koto, bass, shamisen, flute, sho, bell, gong, mokkin, wood, taiko, suzu, drip, swish, rubble)}
