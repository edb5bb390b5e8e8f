"""Synthesises the sounds: filtered noise for card on felt, soft struck bars for news."""

import io
import math
import random
import struct
import wave
from collections.abc import Callable

RATE = 22050
Samples = list[float]


def _times(seconds: float) -> list[float]:
    return [step / RATE for step in range(round(seconds * RATE))]


def _rustle(seconds: float, start: float, end: float, swell: float) -> Samples:
    """Noise whose band slides from `start` to `end` hertz, loudest after the fraction `swell`."""
    noise = random.Random(round(start))  # Only random() is used: its sequence is fixed across Pythons.
    low = band = smooth = 0.0
    samples = []
    for time in _times(seconds):
        part = time / seconds
        tuning = 2 * math.sin(math.pi * (start + (end - start) * part) / RATE)
        low += tuning * band
        band += tuning * (2 * noise.random() - 1 - low - 1.1 * band)
        smooth += 0.5 * (band - smooth)
        level = part / swell if part < swell else (1 - part) / (1 - swell)
        samples.append(smooth * level**2)
    return samples


def _knock(pitch: float, seconds: float) -> Samples:
    """A dull tap on a padded table."""
    return [
        (math.sin(math.tau * pitch * time) + 0.4 * math.sin(math.tau * pitch * 2.3 * time))
        * min(1, time / 0.002)
        * math.exp(-7 * time / seconds)
        for time in _times(seconds)
    ]


def _bar(note: int, seconds: float) -> Samples:
    """A bar struck with a soft mallet, at a MIDI note. The higher partials die first."""
    pitch = 440 * 2 ** ((note - 69) / 12)
    partials = ((1, 1.0, 5), (2, 0.2, 8), (4, 0.07, 18))
    return [
        min(1, time / 0.006)
        * sum(
            level * math.sin(math.tau * pitch * ratio * time) * math.exp(-decay * time / seconds)
            for ratio, level, decay in partials
        )
        for time in _times(seconds)
    ]


def _mix(*voices: tuple[float, float, Samples]) -> Samples:
    """Adds voices, each given as its start in seconds, its level and its samples."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in voices)
    for start, level, samples in voices:
        for step, sample in enumerate(samples, round(start * RATE)):
            mixed[step] += level * sample
    return mixed


def _tune(notes: tuple[int, ...], gap: float, ring: float) -> Samples:
    return _mix(*((gap * beat, 1, _bar(note, ring)) for beat, note in enumerate(notes)))


# Each sound's peak, as a fraction of full scale, and how to make it.
_SCORES: dict[str, tuple[float, Callable[[], Samples]]] = {
    "deal": (0.16, lambda: _rustle(0.09, 2600, 1500, 0.3)),
    "card": (0.28, lambda: _mix((0, 1, _rustle(0.07, 2200, 900, 0.2)), (0.012, 0.35, _knock(170, 0.08)))),
    "trick": (0.18, lambda: _mix((0, 1, _rustle(0.28, 800, 1900, 0.5)), (0.23, 0.15, _knock(210, 0.07)))),
    "meld": (0.22, lambda: _tune((72, 76, 79), 0.075, 0.5)),
    "turn": (0.16, lambda: _mix((0, 1, _bar(76, 0.45)), (0, 0.35, _bar(64, 0.45)))),
    "refuse": (0.24, lambda: _mix((0, 1, _knock(247, 0.13)), (0.11, 0.9, _knock(208, 0.16)))),
    "win": (0.3, lambda: _mix((0, 1, _tune((67, 72, 76, 79), 0.12, 0.6)),
                              (0.54, 0.7, _tune((60, 76, 79, 84), 0.02, 1.2)))),
    "lose": (0.2, lambda: _mix((0, 1, _tune((67, 64), 0.22, 0.7)),
                               (0.46, 0.7, _tune((57, 60), 0.02, 1.0)))),
}  # fmt: skip


def record(name: str) -> bytes:
    """One sound as a 16-bit mono WAV file, faded at its end so that it cannot click."""
    peak, make = _SCORES[name]
    samples = make()
    gain = 32767 * peak / max(map(abs, samples))
    last = len(samples) - 1
    levels = [round(gain * sample * min(1, (last - step) / 200)) for step, sample in enumerate(samples)]
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as file:
        file.setparams((1, 2, RATE, len(levels), "NONE", "not compressed"))
        file.writeframes(struct.pack(f"={len(levels)}h", *levels))
    return buffer.getvalue()
