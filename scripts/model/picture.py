"""A grey picture with its labels, and the drawing that made-up scenes share."""

from dataclasses import dataclass
from typing import TypeAlias

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]
Bytes: TypeAlias = NDArray[np.uint8]

# The face of a die that is there, but that nobody could be sure of.
UNREADABLE = 7
# A die's size is that of a loose box round it, as the photos are labelled: this many times its edge.
SIZE_PER_EDGE = 1.35


@dataclass
class Die:
    face: int
    x: float
    y: float
    size: float


@dataclass
class Picture:
    grey: Bytes
    dice: list[Die]
    # Where a hand, cup, glass or mat is. Photos have none.
    obstacles: Bytes | None = None


def between(rng: Generator, low: float, high: float) -> float:
    """A value whose logarithm is evenly spread."""
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def noise(rng: Generator, side: int, across: float, down: float | None = None) -> Floats:
    """Smooth noise of about unit strength, with this many bumps in each direction."""
    bumps = rng.standard_normal((max(2, int(down or across)), max(2, int(across))), dtype=np.float32)
    return cv2.resize(bumps, (side, side), interpolation=cv2.INTER_CUBIC)


def blurred(image: Floats, sigma: float) -> Floats:
    if sigma < 4:
        return cv2.GaussianBlur(image, (0, 0), sigma)
    small = cv2.resize(image, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    return cv2.resize(cv2.GaussianBlur(small, (0, 0), sigma / 4), image.shape[::-1])


def shifted(image: Floats, by: Floats) -> Floats:
    return cv2.warpAffine(image, np.array([[1, 0, by[0]], [0, 1, by[1]]], np.float32), image.shape[::-1])


def point(at: Floats) -> tuple[int, int]:
    return int(at[0]), int(at[1])


def towards(angle: float) -> Floats:
    return np.array([np.cos(angle), np.sin(angle)], np.float32)


def disc(side: int, centre: Floats, radius: float, line: int = -1) -> Floats:
    mask = np.zeros((side, side), np.uint8)
    cv2.circle(mask, point(centre), max(1, int(radius)), 255, line, cv2.LINE_AA)
    return mask.astype(np.float32) / 255


def polygon(side: int, centre: Floats, radius: float, corners: int, angle: float, rounding: float = 0) -> Floats:
    mask = np.zeros((side, side), np.uint8)
    points = np.array([centre + (radius - rounding) * towards(angle + 2 * np.pi * n / corners) for n in range(corners)])
    cv2.fillPoly(mask, [points.astype(np.int32)], 255, cv2.LINE_AA)
    cv2.polylines(mask, [points.astype(np.int32)], True, 255, max(1, int(2 * rounding)), cv2.LINE_AA)
    return mask.astype(np.float32) / 255


def lettering(rng: Generator, side: int, centre: Floats, height: float, lines: int, letters: int) -> Floats:
    mask = np.zeros((side, side), np.uint8)
    font, weight = int(rng.integers(8)), max(1, int(height * rng.uniform(0.05, 0.2)))
    for line in range(lines):
        word = "".join(chr(code) for code in rng.integers(48, 123, letters))
        start = centre + height * np.array([-0.42 * letters, 1.5 * line - 0.75 * lines + 1.25], np.float32)
        cv2.putText(mask, word, point(start), font, height / 22, 255, weight, cv2.LINE_AA)
    turn = cv2.getRotationMatrix2D(point(centre), rng.uniform(0, 360), 1)
    return cv2.warpAffine(mask, turn, (side, side)).astype(np.float32) / 255


def paint(image: Floats, mask: Floats, shade: Floats | float) -> None:
    image += mask * (shade - image)
