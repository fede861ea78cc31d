"""Draws what gets between the camera and the dice. Each function returns the mask of what it drew."""

import cv2
import numpy as np
from numpy.random import Generator

from made_up_tables import table_top
from picture import Floats, between, blurred, disc, lettering, noise, paint, point, polygon, shifted, towards


def lay(rng: Generator, image: Floats, mask: Floats, shade: Floats | float, height: float) -> None:
    """Paints a thing over its shadow."""
    shadow = blurred(shifted(mask, towards(rng.uniform(0, 7)) * height), max(0.6, height * rng.uniform(0.2, 0.7)))
    image *= 1 - rng.uniform(0, 0.55) * shadow
    paint(image, mask, shade)


def hand(rng: Generator, image: Floats, centre: Floats, edge: float) -> Floats:
    side, angle, unit = len(image), rng.uniform(0, 7), edge * rng.uniform(0.85, 1.5)
    forward, sideways = towards(angle), towards(angle + np.pi / 2) * rng.choice([-1, 1])
    drawn, marks = np.zeros((2, side, side), np.uint8)
    wrist = centre - forward * unit * 2.6
    cv2.line(drawn, point(wrist), point(wrist - forward * side * 2), 255, int(unit * rng.uniform(3, 4.2)))
    cv2.ellipse(drawn, point(centre), (int(unit * 2.8), int(unit * 2.3)), np.degrees(angle), 0, 360, 255, -1)
    spread, curl = rng.uniform(0, 0.3), rng.uniform(0.25, 1)
    for place in (-1.5, -0.5, 0.5, 1.5, 2.2):
        thumb = place > 2
        root = centre + unit * (sideways * place * (0.9 if thumb else 1.1) + forward * (-0.6 if thumb else 2))
        way = forward + sideways * (rng.uniform(0.3, 1.2) if thumb else place * spread)
        tip = root + way / np.hypot(*way) * unit * (4.6 - abs(place) * 0.6) * min(1, curl * rng.uniform(0.8, 1.4))
        cv2.line(marks, point(root + forward * unit), point(tip), 255, int(unit * 1.15) + 1)
        for layer, value in ((drawn, 255), (marks, 0)):
            cv2.line(layer, point(root), point(tip), value, max(1, int(unit * rng.uniform(0.9, 1.1))))
        cv2.circle(marks, point(tip), int(unit * 0.3), int(rng.integers(0, 160)), -1)
    mask = blurred(drawn.astype(np.float32) / 255, between(rng, 0.6, 2.5))
    curve = np.sqrt(np.minimum(cv2.distanceTransform(drawn, cv2.DIST_L2, 3) / unit, 1))
    relief = rng.uniform(0, 0.55)
    skin = rng.uniform(0.2, 0.95) * (1 - relief + relief * curve)
    skin *= 1 + noise(rng, side, between(rng, 8, 120)) * between(rng, 0.005, 0.07)
    skin *= 1 - rng.uniform(0, 0.5) * blurred(marks.astype(np.float32) / 255, 1.2)
    if rng.random() < 0.4:
        paint(skin, disc(side, wrist - forward * unit * 21, unit * 20), table_top(rng, side))
    lay(rng, image, mask, skin, edge * rng.uniform(0.1, 1))
    return mask


def cup(rng: Generator, image: Floats, centre: Floats, edge: float) -> Floats:
    side, radius, shade = len(image), edge * rng.uniform(1.8, 3), between(rng, 0.04, 0.8)
    top = centre + towards(rng.uniform(0, 7)) * radius * between(rng, 0.05, 1.8)
    wall = np.zeros(image.shape, np.uint8)
    cv2.line(wall, point(centre), point(top), 255, int(radius * 2), cv2.LINE_AA)
    mask = wall.astype(np.float32) / 255
    leather = shade * (1 + noise(rng, side, 8) * rng.uniform(0, 0.25) + noise(rng, side, 150) * rng.uniform(0, 0.1))
    lay(rng, image, mask, leather, edge * rng.uniform(0.2, 1.2))
    paint(image, disc(side, top, radius * rng.uniform(0.7, 0.95)), leather * rng.uniform(0.3, 1.6))
    for _ in range(rng.integers(0, 3)):
        paint(image, disc(side, top, radius * rng.uniform(0.6, 0.98), int(rng.integers(1, 5))), rng.uniform(0, 0.8))
    return mask


def glass(rng: Generator, image: Floats, centre: Floats, edge: float) -> Floats:
    side, radius = len(image), edge * rng.uniform(1.5, 3)
    top = centre + towards(rng.uniform(0, 7)) * radius * between(rng, 0.05, 1)
    mask = np.maximum(disc(side, top, radius), disc(side, centre, radius * 0.75))
    lay(rng, image, mask, blurred(image, 3) * rng.uniform(0.5, 1.2) + rng.uniform(0, 0.15), edge / 2)
    if rng.random() < 0.7:
        bubbles = np.maximum(noise(rng, side, between(rng, 30, 160)), 0.5) * rng.uniform(-0.2, 0.2)
        paint(image, disc(side, top, radius * 0.9), rng.uniform(0.1, 1) + bubbles)
    for at, wide in ((centre, 0.72), (top, 0.92), (top, 1)):
        paint(image, disc(side, at, radius * wide, int(rng.integers(1, 4))), 0.7 + noise(rng, side, 10) * 0.25)
    return mask


def mat(rng: Generator, image: Floats, centre: Floats, edge: float) -> Floats:
    side, radius, corners = len(image), edge * rng.uniform(2.6, 4), int(rng.choice([4, 40]))
    mask = polygon(side, centre, radius, corners, rng.uniform(0, 7), radius * rng.uniform(0.05, 0.25))
    card = rng.uniform(0.6, 1) if rng.random() < 0.7 else rng.uniform(0.05, 0.6)
    ink = rng.uniform(0, 0.35) if card > 0.5 else rng.uniform(0.7, 1)
    lay(rng, image, mask, card, edge / 15)
    if rng.random() < 0.7:
        line = -1 if rng.random() < 0.3 else int(rng.integers(1, 9))
        paint(image, mask * disc(side, centre, radius * rng.uniform(0.3, 0.85), line), rng.uniform(0, 1))
    for _ in range(rng.integers(0, 3)):
        words = lettering(rng, side, centre, edge * between(rng, 0.25, 1.2), int(rng.integers(1, 4)), 6)
        paint(image, mask * words, ink)
    for _ in range(rng.integers(0, 6)):
        spot = disc(side, centre + rng.normal(0, radius / 3, 2).astype(np.float32), edge * between(rng, 0.08, 0.4))
        paint(image, mask * spot, ink)
    return mask


OBSTACLES = (hand, hand, hand, cup, cup, glass, mat)
