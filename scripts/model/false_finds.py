"""Collects what the trained finder wrongly takes for dice, so that the reader can learn to refuse it."""

from collections import deque
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from picture import Die, Picture
from samples import STRIDE, USUAL_SIZE, Pictures, spoiled

# The score of a chance of 0.15, which is the least that vision/find.ts looks at.
LEAST_SCORE = -1.7


def is_same(a: Die, b: Die) -> bool:
    small, large = sorted((a.size, b.size))
    return bool(np.hypot(a.x - b.x, a.y - b.y) < 0.45 * large and large < 2.2 * small)


class PicturesWithFalseFinds(Pictures):
    def __init__(self, rng: Generator, photos: list[list[Picture]], finder: Path) -> None:
        super().__init__(rng, photos)
        self.finder = cv2.dnn.readNetFromONNX(str(finder))
        self.false_finds: deque[Picture] = deque(maxlen=2000)
        for scene in self.scenes:
            self.search(scene)

    def search(self, picture: Picture) -> None:
        side = int(self.rng.choice([96, 192, 192, 320]))
        small = cv2.resize(picture.grey, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32) / 255
        self.finder.setInput(spoiled(self.rng, small, 0.7)[None, None])
        score, across, down, size = self.finder.forward()[0, :4]
        step = len(picture.grey) / side
        found: list[Die] = []
        for row, column in sorted(np.argwhere(score > LEAST_SCORE), key=lambda cell: -score[tuple(cell)]):
            wide = USUAL_SIZE * np.exp(size[row, column]) * step
            x = (column + 0.5) * STRIDE * step + across[row, column] * wide
            y = (row + 0.5) * STRIDE * step + down[row, column] * wide
            place = Die(0, x, y, wide)
            if len(found) < 3 and wide >= 20 and not any(is_same(place, other) for other in picture.dice + found):
                found.append(place)
        self.false_finds.extend(Picture(picture.grey, [place], picture.obstacles) for place in found)

    def renew(self) -> None:
        super().renew()
        self.search(self.scenes[-1])
        self.search(super().pick())

    def pick(self) -> Picture:
        return (
            self.false_finds[self.rng.integers(len(self.false_finds))] if self.rng.random() < 0.25 else super().pick()
        )
