"""Arithmetic on sampled sound."""

# NumPy's stubs say that its functions give Any.
# mypy: no-warn-return-any

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]  # samples along the last axis
Response = Callable[[Wave], Wave]  # from frequencies to gains

RATE = 32000
RANDOM = np.random.default_rng()


def reseed() -> None:
    """Makes a piece come out the same whatever was rendered before it."""
    RANDOM.bit_generator.state = np.random.PCG64(7).state


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def decay(time: Wave, seconds: float) -> Wave:
    return np.exp(-time / seconds)


def ramp(position: Wave) -> Wave:
    """Rises smoothly from 0 to 1 as the position does."""
    return np.sin(np.clip(position, 0, 1) * np.pi / 2) ** 2


def fade(time: Wave, rise: float, fall: float) -> Wave:
    return ramp(time / rise) * ramp((time[-1] - time) / fall)


def phase(hertz: Wave) -> Wave:
    return 2 * np.pi * np.cumsum(hertz) / RATE


def _fast_length(length: int) -> int:
    return 1 << length.bit_length()


def filtered(wave: Wave, response: Response) -> Wave:
    length = _fast_length(wave.shape[-1])
    hertz = np.maximum(np.fft.rfftfreq(length, 1 / RATE), 1)
    return np.fft.irfft(np.fft.rfft(wave, length) * response(hertz))[..., :wave.shape[-1]]


def noise(time: Wave, centre: float, octaves: float) -> Wave:
    """A band of noise whose power is 1."""
    band = filtered(RANDOM.standard_normal(len(time)),
                    lambda hertz: np.exp(-(np.log2(hertz / centre) / octaves) ** 2))
    return band / float(np.std(band))


def reverberation(wave: Wave, seconds: float) -> Wave:
    """What a room adds to a stereo wave. What passes the end comes round to the start."""
    time = clock(seconds)
    room = np.array([noise(time, 900, 1.8) * decay(time, seconds / 7) +
                     noise(time, 3000, 1) * decay(time, seconds / 14) / 2 for _ in wave])
    room *= ramp((time - 0.015) / 0.03)
    end, length = wave.shape[-1], _fast_length(wave.shape[-1] + len(time))
    wet = np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(room, length))
    wet[:, :len(time)] += wet[:, end:end + len(time)]
    wet = wet[:, :end]
    return wet * float(np.std(wave) / np.std(wet))


def _moments(wave: Wave, seconds: float) -> Wave:
    """The power of each stretch, weighted as the ear does: less bass, more treble."""
    heard = filtered(wave, lambda hertz: (1 + 0.6 / (1 + (1500 / hertz) ** 2)) /
                     (1 + (60 / hertz) ** 2))
    span = round(seconds * RATE)
    energy = np.cumsum(np.pad((heard ** 2).sum(axis=0), span))
    return (energy[span:] - energy[:-span])[::span // 8] / span


def loudness(wave: Wave) -> float:
    """Of a stereo wave while it sounds, in decibels; close to LUFS."""
    powers = _moments(wave, 0.4)
    return float(10 * np.log10(powers[powers > powers.max() / 30].mean()))


def loudest_moment(wave: Wave) -> float:
    return float(10 * np.log10(_moments(wave, 0.15).max()))


def rounded_off(wave: Wave) -> Wave:
    """Bends the rare peaks, leaving room for the encoder to overshoot."""
    knee, room = 0.5, 0.3
    over = np.maximum(np.abs(wave) - knee, 0)
    return wave - np.sign(wave) * (over - room * np.tanh(over / room))
