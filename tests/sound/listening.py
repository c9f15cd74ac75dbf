"""Measures sound, from files or from a sound server of the test's own that has no speakers."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

import numpy as np
from driver import wait_until
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 32000
SOUNDS = Path(__file__).parents[2] / "data" / "sounds"


def decode(path: Path) -> Wave:
    """One row for each channel."""
    raw = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output=-", str(path)])
    return np.frombuffer(raw, "<i2").reshape(-1, 2).T / 32768


def decibels(wave: Wave) -> float:
    return float(10 * np.log10(np.mean(wave ** 2) + 1e-12))


def spectrum(wave: Wave) -> Wave:
    """The strength of each whole frequency, in the last second of a mono wave."""
    wave = wave[-RATE:]
    return np.abs(np.fft.rfft(wave * np.hanning(len(wave)), RATE)) * 4 / len(wave)


def write_tone(path: Path, hertz: int, seconds: float) -> Path:
    wave = 0.25 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)
    subprocess.run(["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}",
                    "--quality=9", f"--output={path}", "-"],
                   input=(wave * 32767).astype("<i2").tobytes(), check=True)
    return path


class Room:
    """A PulseAudio server and a recording of all that it plays. `env` leads a program to it."""

    def __init__(self, folder: Path) -> None:
        socket = folder / "socket"
        self.env = {"PULSE_SERVER": f"unix:{socket}"}
        self._own_env = os.environ | self.env | {
            "HOME": str(folder), "XDG_CONFIG_HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
        self._tape = folder / "tape.raw"
        self._server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--log-level=0",
             f"--load=module-null-sink rate={RATE} channels=1 norewinds=1",
             f"--load=module-native-protocol-unix auth-anonymous=1 socket={socket}"],
            env=self._own_env)
        wait_until(socket.exists, "the sound server")
        with self._tape.open("wb") as tape:
            self._recorder = subprocess.Popen(
                ["parec", "--device=null.monitor", "--format=s16le", "--channels=1",
                 f"--rate={RATE}", "--latency-msec=50"], env=self._own_env, stdout=tape)
        wait_until(lambda: len(self.heard()), "the recording")

    def close(self) -> None:
        for process in self._recorder, self._server:
            process.terminate()
            process.wait()

    def heard(self) -> Wave:
        return np.fromfile(self._tape, "<i2") / 32768

    def listen(self, seconds: float) -> Wave:
        start = len(self.heard())
        wait_until(lambda: len(self.heard()) >= start + seconds * RATE, "the recording")
        return self.heard()[start:]

    def streams(self) -> list[str]:
        """The number of each stream that is playing."""
        lines = subprocess.check_output(["pactl", "list", "short", "sink-inputs"],
                                        env=self._own_env, text=True).splitlines()
        return [line.split()[0] for line in lines]
