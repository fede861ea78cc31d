"""Puts tables, dice and obstacles together, in a pub's light."""

import numpy as np
from numpy.random import Generator

from made_up_dice import cast_die, unit
from made_up_obstacles import OBSTACLES
from made_up_tables import add_tray, add_trinket, table_top
from picture import (
    SIZE_PER_EDGE,
    UNREADABLE,
    Die,
    Floats,
    Picture,
    between,
    blurred,
    noise,
    paint,
    shifted,
    towards,
)

SIDE = 384
MARGIN = 128


def ground(rng: Generator, photos: list[list[Picture]], edge: float) -> tuple[Floats, list[Die]]:
    """A made-up table, or part of a photo with its dice, so that being drawn gives nothing away."""
    if rng.random() < 0.25:
        series = photos[rng.integers(len(photos))]
        photo = series[rng.integers(len(series))]
        left, top = rng.integers(0, min(photo.grey.shape) - SIDE, 2)
        dice = []
        for die in photo.dice:
            x, y = die.x - left, die.y - top
            inside = min(x, y, SIDE - x, SIDE - y) / die.size
            if inside > -0.1:
                dice.append(Die(die.face if inside > 0.3 else UNREADABLE, x, y, die.size))
        if all(die.size < edge * 3 for die in photo.dice):
            return photo.grey[top : top + SIDE, left : left + SIDE].astype(np.float32) / 255, dice
    image = table_top(rng, SIDE)
    if rng.random() < 0.45:
        add_tray(rng, image, edge)
    for _ in range(rng.integers(0, 7)):
        add_trinket(rng, image, edge)
    return image, []


def free_place(rng: Generator, dice: list[Die], edge: float) -> Floats | None:
    """Dice often come to rest against each other."""
    place = rng.uniform(edge * 0.8, SIDE - edge * 0.8, 2).astype(np.float32)
    if dice and rng.random() < 0.4:
        place = np.array([dice[-1].x, dice[-1].y], np.float32) + towards(rng.uniform(0, 7)) * edge * rng.uniform(
            1.1, 1.5
        )
    apart = all(np.hypot(die.x - place[0], die.y - place[1]) > (die.size / SIZE_PER_EDGE + edge) * 0.54 for die in dice)
    return place if apart and place.min() > edge * 0.7 and place.max() < SIDE - edge * 0.7 else None


def add_dice(rng: Generator, image: Floats, dice: list[Die], edge: float) -> Floats:
    light = unit(np.array([*rng.normal(0, 0.5, 2), 1], np.float32))
    sprites, masks = np.zeros((2, SIDE + 2 * MARGIN, SIDE + 2 * MARGIN), np.float32)
    for _ in range(rng.integers(2, 10)):
        own = edge * rng.uniform(0.88, 1.12)
        place = free_place(rng, dice, own)
        if place is None:
            continue
        face, cocked = int(rng.integers(1, 7)), rng.random() < 0.03
        tilt = rng.uniform(0.72, 0.85) if cocked else min(abs(rng.normal(0, 0.27)), 0.58)
        sprite, mask = cast_die(rng, face, own, tilt, light)
        left, top = (place + MARGIN - len(mask) / 2).astype(int)
        area = np.s_[top : top + len(mask), left : left + len(mask)]
        sprites[area] += mask * (sprite - sprites[area])
        masks[area] += mask * (1 - masks[area])
        dice.append(Die(UNREADABLE if cocked else face, float(place[0]), float(place[1]), own * SIZE_PER_EDGE))
    sprites, masks = (layer[MARGIN:-MARGIN, MARGIN:-MARGIN].copy() for layer in (sprites, masks))
    for length in (0.1, 0.35, 0.65)[: rng.integers(1, 4)]:
        shadow = blurred(shifted(masks, -light[:2] * edge * length * 1.5), edge * between(rng, 0.03, 0.2))
        image *= 1 - rng.uniform(0, 0.45) * shadow
    return image * (1 - masks) + sprites


def uncovered(dice: list[Die], cover: Floats) -> list[Die]:
    """A die that is partly hidden can't be read, and one that is nearly all hidden is gone."""
    left = []
    for die in dice:
        reach = die.size * 0.3
        top, start = max(0, int(die.y - reach)), max(0, int(die.x - reach))
        over = cover[top : max(0, int(die.y + reach)), start : max(0, int(die.x + reach))]
        hidden = over.mean() if over.size else 0
        if hidden < 0.75:
            left.append(Die(UNREADABLE if hidden > 0.12 else die.face, die.x, die.y, die.size))
    return left


def made_up_scene(rng: Generator, photos: list[list[Picture]]) -> Picture:
    edge = between(rng, 22, 56) if rng.random() < 0.9 else rng.uniform(56, 110)
    image, dice = ground(rng, photos, edge)
    image = add_dice(rng, image, dice, edge)
    cover = np.zeros_like(image)
    if edge < 56 and rng.random() < 0.4:
        draw = OBSTACLES[rng.integers(len(OBSTACLES))]
        cover = draw(rng, image, rng.uniform(0, SIDE, 2).astype(np.float32), edge)
    image *= 1 + noise(rng, SIDE, rng.integers(2, 5)) * rng.uniform(0, 0.2)
    if rng.random() < 0.2:
        image *= 1 - rng.uniform(0.15, 0.55) * blurred(
            (noise(rng, SIDE, 3) > 0.3).astype(np.float32), between(rng, 2, 20)
        )
    if rng.random() < 0.25:
        glare = np.clip(noise(rng, SIDE, rng.integers(3, 9)) - 0.6, 0, 1)
        paint(image, glare * rng.uniform(0.2, 0.7), 1.1)
    grey = (image.clip(0, 1) * 255).astype(np.uint8)
    return Picture(grey, uncovered(dice, cover), (cover * 255).astype(np.uint8))
