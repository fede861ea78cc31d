"""Cuts training samples from photos and made-up scenes, as a cheap camera might have taken them."""

from collections import deque

import cv2
import numpy as np
from numpy.random import Generator

from made_up_obstacles import OBSTACLES
from made_up_scenes import made_up_scene
from picture import UNREADABLE, Die, Floats, Picture, between

# These five are also in vision/networks.ts.
STRIDE = 8
USUAL_SIZE = 32
CROP = 48
CROP_PER_SIZE = 1.25
OVERVIEW = 96

TILE = 192
# The sizes of dice that the finder must find, and those beyond which it must not.
FOUND, TOO_SMALL, TOO_LARGE = (15, 60), 9, 90


class Pictures:
    """The photos, and the latest made-up scenes."""

    def __init__(self, rng: Generator, photos: list[list[Picture]]) -> None:
        self.rng, self.photos = rng, photos
        self.scenes = deque((made_up_scene(rng, photos) for _ in range(100)), maxlen=1500)

    def renew(self) -> None:
        self.scenes.append(made_up_scene(self.rng, self.photos))

    def pick(self) -> Picture:
        series = self.scenes if self.rng.random() < 0.55 else self.photos[self.rng.integers(len(self.photos))]
        picture = series[self.rng.integers(len(series))]
        return picture if picture.dice else self.pick()


def placing(rng: Generator, x: float, y: float, scale: float, side: int) -> Floats:
    """A transform that puts (x, y) in the middle of a sample, turned, mirrored and a little stretched."""
    angle, stretch = rng.uniform(0, 2 * np.pi), np.exp(rng.normal(0, 0.07))
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    linear = np.diag([stretch * rng.choice([-1, 1]), 1 / stretch]) @ turn * scale
    return np.column_stack([linear, side / 2 - linear @ [x, y]]).astype(np.float32)


def cut(picture: Picture, transform: Floats, scale: float, side: int, border: int) -> Floats:
    finer = int(np.clip(np.ceil(0.8 / scale), 1, 4))
    large = cv2.warpAffine(picture.grey, transform * finer, (side * finer,) * 2, borderMode=border)
    return cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA).astype(np.float32) / 255


def spoiled(rng: Generator, image: Floats, blur: float) -> Floats:
    """Blur, sharpening, wrong exposure, dim light, noise and JPEG."""
    if rng.random() < 0.4:
        image = cv2.GaussianBlur(image, (0, 0), rng.uniform(0.3, blur))
    if rng.random() < 0.15:
        image = image + (image - cv2.GaussianBlur(image, (0, 0), 1.5)) * rng.uniform(0.3, 1.5)
    if rng.random() < 0.12:
        image = 1 - image
    gain = between(rng, 0.15, 0.6) if rng.random() < 0.2 else rng.uniform(0.7, 1.3)
    image = image.clip(0, 1) ** between(rng, 0.6, 1.6) * gain + rng.uniform(-0.03, 0.1)
    image = image + rng.standard_normal(image.shape, dtype=np.float32) * between(rng, 0.002, 0.03) * gain**0.5
    grey = (image.clip(0, 1) * 255).astype(np.uint8)
    if rng.random() < 0.25:
        jpeg = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 95))])[1]
        grey = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)
    return grey.astype(np.float32) / 255


def finder_sample(pictures: Pictures) -> tuple[Floats, Floats]:
    """A tile, and for each cell: closeness to a die, the way to it, its size, obstacle, and two loss weights."""
    rng, picture = pictures.rng, pictures.pick()
    die = picture.dice[rng.integers(len(picture.dice))]
    size = between(rng, *FOUND) if rng.random() < 0.85 else between(rng, 7, 260)
    scale = max(size / die.size, 0.15)
    near = rng.uniform(-0.4, 0.4, 2) * TILE / scale + [die.x, die.y]
    x, y = near if rng.random() < 0.6 else rng.uniform(0.2, 0.8, 2) * len(picture.grey)
    transform = placing(rng, x, y, scale, TILE)
    tile = cut(picture, transform, scale, TILE, int(rng.choice([cv2.BORDER_CONSTANT, cv2.BORDER_REPLICATE])))

    cells = TILE // STRIDE
    across, down = np.meshgrid(*[(np.arange(cells, dtype=np.float32) + 0.5) * STRIDE] * 2)
    target = np.zeros((7, cells, cells), np.float32)
    closeness, obstacle, counts, obstacle_counts = target[0], target[4], target[5], target[6]
    counts[:] = 1
    for other in picture.dice:
        (x, y), wide = transform @ [other.x, other.y, 1], other.size * scale
        if not TOO_SMALL < wide < TOO_LARGE or max(abs(x - TILE / 2), abs(y - TILE / 2)) > TILE / 2 + wide:
            continue
        away = np.hypot(x - across, y - down)
        # The cells in the middle of a die must find it. Those at its rim may or may not.
        core = away < max(wide * 0.2, STRIDE * 0.72)
        counts[(away < wide * 0.38) & (closeness == 0)] = 0
        if FOUND[0] * 0.85 < wide < FOUND[1] * 1.15:
            closeness[core], counts[core] = 1, 1
        near_by = core | (away < wide * 0.38)
        target[1:4, near_by] = np.stack([(x - across) / wide, (y - down) / wide, away * 0 + np.log(wide / USUAL_SIZE)])[
            :, near_by
        ]
    if picture.obstacles is not None:
        obstacle[:] = cv2.warpAffine(picture.obstacles, transform / STRIDE, (cells, cells)) / 255
    obstacle_counts[:] = picture.obstacles is None or 12 < size < 80
    return spoiled(rng, tile, 1.1)[None], target


def not_a_die(rng: Generator, picture: Picture, die: Die) -> Die:
    """A place where the finder might wrongly see a die: a pip, a gap, a group, or anything with contrast."""
    kind = rng.random()
    if kind < 0.15:
        dx, dy = rng.normal(0, die.size * 0.15, 2)
        return Die(0, die.x + dx, die.y + dy, die.size * rng.uniform(0.15, 0.33))
    if kind < 0.22:
        return Die(0, die.x + rng.normal(0, die.size), die.y + rng.normal(0, die.size), die.size * rng.uniform(3.5, 7))
    best, contrast = Die(0, -999, -999, die.size), -1.0
    for _ in range(rng.integers(1, 14)):
        size = min(die.size * between(rng, 0.5, 1.8), 200)
        x, y = rng.uniform(size / 3, min(picture.grey.shape) - size / 3, 2)
        if any(np.hypot(other.x - x, other.y - y) < max(other.size, size) * 0.55 for other in picture.dice):
            continue
        spread = picture.grey[
            int(y - size / 3) : int(y + size / 3) + 1, int(x - size / 3) : int(x + size / 3) + 1
        ].std()
        if spread > contrast:
            best, contrast = Die(0, x, y, size), spread
    return best


def reader_sample(pictures: Pictures) -> tuple[Floats, int, bool]:
    """A crop, its face (0 for no die), and whether that label came from a photo, and so may be wrong."""
    rng, picture = pictures.rng, pictures.pick()
    die = picture.dice[rng.integers(len(picture.dice))]
    from_photo = picture.obstacles is None
    if rng.random() < 0.22:
        die = not_a_die(rng, picture, die)
    elif die.size < 20 or (die.face == UNREADABLE and rng.random() < 0.5):
        return reader_sample(pictures)
    scale = CROP / (die.size * CROP_PER_SIZE * between(rng, 0.78, 1.35))
    dx, dy = rng.normal(0, die.size * 0.055, 2)
    crop = cut(picture, placing(rng, die.x + dx, die.y + dy, scale, CROP), scale, CROP, cv2.BORDER_REPLICATE)
    face = die.face
    if face and rng.random() < 0.02:
        crop, face = cv2.GaussianBlur(crop, (0, 0), rng.uniform(4, 6)), UNREADABLE
    elif rng.random() < 0.25 and die.size > 36:
        small = int(rng.integers(24, 44))
        crop = cv2.resize(cv2.resize(crop, (small, small), interpolation=cv2.INTER_AREA), (CROP, CROP))
    return spoiled(rng, crop, 1.4)[None], face, from_photo


def spotter_sample(pictures: Pictures) -> tuple[Floats, Floats]:
    """A whole tray, small, and how much of each of its cells an obstacle covers."""
    rng, picture, side = pictures.rng, pictures.pick(), 2 * OVERVIEW
    length = len(picture.grey)
    # A close-up of dice is no tray, and an obstacle is added below, to the same scale in scenes and in photos.
    if max(die.size for die in picture.dice) > length / 7 or np.any(picture.obstacles):
        return spotter_sample(pictures)
    x, y = rng.uniform(0.45, 0.55, 2) * length
    transform = placing(rng, x, y, side / length * rng.uniform(0.85, 1.2), side)
    image = cut(picture, transform, 1, side, cv2.BORDER_REFLECT)
    cover = np.zeros_like(image)
    if rng.random() < 0.55:
        clear, draw = image.copy(), OBSTACLES[rng.integers(len(OBSTACLES))]
        cover = draw(rng, image, rng.uniform(0.08, 0.92, 2).astype(np.float32) * side, between(rng, 8, 20))
        if (np.abs(image - clear) * cover).sum() < 0.1 * cover.sum():
            return spotter_sample(pictures)
    small = cv2.resize(image, (OVERVIEW, OVERVIEW), interpolation=cv2.INTER_AREA)
    cells = cv2.resize(cover, (OVERVIEW // 16,) * 2, interpolation=cv2.INTER_AREA)
    return spoiled(rng, small, 0.7)[None], cells[None]
