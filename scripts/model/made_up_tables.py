"""Draws table tops, trays, and small things that might be taken for dice."""

import cv2
import numpy as np
from numpy.random import Generator

from picture import Floats, between, blurred, disc, lettering, noise, paint, polygon, shifted, towards


def pattern(rng: Generator, side: int) -> Floats:
    """Wood, felt, stone, checks, lines or dots, of about unit strength."""
    kind = rng.random()
    if kind < 0.3:
        grain = noise(rng, side, between(rng, 20, 200), between(rng, 2, 14))
        rings = np.sin(noise(rng, side, between(rng, 3, 9), between(rng, 2, 4)) * between(rng, 2, 25))
        return grain + rings * rng.uniform(0, 1)
    if kind < 0.55:
        return noise(rng, side, between(rng, 60, side))
    if kind < 0.8:
        stone = noise(rng, side, 8) * 0.5 + noise(rng, side, between(rng, 15, 120))
        return stone if rng.random() < 0.6 else np.maximum(stone - rng.uniform(0.8, 2), 0) * rng.choice([-5, 5])
    wave = np.sin(np.arange(side, dtype=np.float32) * 2 * np.pi / between(rng, 4, 70))
    if kind < 0.88:
        return np.sign(wave)[:, None] + np.sign(wave) * rng.choice([0, 1])
    if kind < 0.95:
        return np.maximum(wave[:, None] > 0.93, wave > 0.93).astype(np.float32) * rng.choice([-3, 3])
    return (wave[:, None] + wave > rng.uniform(1, 1.7)).astype(np.float32) * rng.choice([-4, 4])


def table_top(rng: Generator, side: int) -> Floats:
    shade = rng.uniform(0.03, 0.95)
    return (shade + pattern(rng, side) * between(rng, 0.008, 0.14) * (0.4 + shade)).astype(np.float32)


def add_tray(rng: Generator, image: Floats, edge: float) -> None:
    side = len(image)
    centre = rng.normal(side / 2, side / 12, 2).astype(np.float32)
    radius, wall = max(edge * rng.uniform(5.5, 10), side * 0.42), edge * rng.uniform(0.2, 1.3)
    corners, angle = int(rng.choice([4, 4, 6, 8, 40, 40])), rng.uniform(0, 7)
    radius *= 1.3 if corners == 4 else 1
    paint(image, polygon(side, centre, radius + wall, corners, angle), table_top(rng, side))
    floor = polygon(side, centre, radius, corners, angle)
    shadow = blurred(shifted(floor, towards(angle) * wall * rng.uniform(0, 1)), max(1, wall / 3))
    paint(image, floor, table_top(rng, side) * (1 - rng.uniform(0, 0.6) * (1 - shadow)))


def add_trinket(rng: Generator, image: Floats, edge: float) -> None:
    """A coin, cap, tile, stain, cable, scratch or some writing."""
    span = int(min(edge * 4, len(image) - 1))
    left, top = rng.integers(0, len(image) - span, 2)
    patch = image[top : top + span, left : left + span]
    centre, shade, kind = np.full(2, span / 2, np.float32), rng.uniform(0, 1), rng.random()
    if kind < 0.2:
        for _ in range(rng.integers(1, 7)):
            spot = disc(span, rng.normal(span / 2, edge / 2, 2).astype(np.float32), edge * between(rng, 0.04, 0.25))
            paint(patch, blurred(spot, between(rng, 0.4, 3)), shade)
    elif kind < 0.35:
        paint(patch, lettering(rng, span, centre, edge * between(rng, 0.2, 1), int(rng.integers(1, 4)), 4), shade)
    elif kind < 0.5:
        line = np.zeros(image.shape, np.uint8)
        bends = rng.uniform(-0.2, 1.2, (rng.integers(2, 4), 2)) * len(image)
        cv2.polylines(line, [bends.astype(np.int32)], False, 255, max(1, int(edge * between(rng, 0.02, 0.4))), 16)
        paint(image, line.astype(np.float32) / 255, shade)
    else:
        radius, corners = edge * rng.uniform(0.3, 1), int(rng.choice([3, 4, 4, 6, 30, 30, 30]))
        shape = polygon(span, centre, radius, corners, rng.uniform(0, 7), radius * rng.uniform(0, 0.4))
        patch *= 1 - rng.uniform(0, 0.6) * blurred(shifted(shape, towards(rng.uniform(0, 7)) * edge / 8), 2)
        paint(patch, shape, shade + noise(rng, span, between(rng, 3, 40)) * between(rng, 0.01, 0.12))
        if rng.random() < 0.45:
            paint(patch, shape * lettering(rng, span, centre, radius * 0.8, 1, int(rng.integers(1, 3))), rng.random())
        if corners == 30 and rng.random() < 0.6:
            paint(patch, disc(span, centre, radius * rng.uniform(0.6, 0.95), int(rng.integers(1, 4))), rng.random())
