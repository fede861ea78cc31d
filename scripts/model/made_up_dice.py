"""Ray-casts one die of a random make, in random light."""

import cv2
import numpy as np
from numpy.random import Generator

from picture import Floats, between, noise

# The sprite's half width, in half edges of the die.
REACH = 1.8
PIPS = {
    1: [(0, 0)],
    2: [(-1, -1), (1, 1)],
    3: [(-1, -1), (0, 0), (1, 1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def unit(vectors: Floats) -> Floats:
    return vectors / (np.sqrt((vectors * vectors).sum(0)) + 1e-6)


def shades(rng: Generator) -> tuple[float, float]:
    """The body's and the pips' shade: white, black, Knoble's red die, or any other colour."""
    kind = rng.random()
    if kind < 0.4:
        return rng.uniform(0.7, 1.1), rng.uniform(0, 0.3)
    if kind < 0.55:
        return rng.uniform(0.02, 0.18), rng.uniform(0.5, 1)
    if kind < 0.8:
        return rng.uniform(0.2, 0.5), rng.uniform(0.7, 1.05)
    body = rng.uniform(0.3, 0.8)
    return body, body + rng.uniform(0.2, 0.4) if rng.random() < 0.5 else body * rng.uniform(0, 0.45)


def surface(rng: Generator, pixels: int, turn: Floats) -> tuple[Floats, Floats, Floats]:
    """For each ray: where it meets a cube with rounded edges and ball-cut corners, the normal there, and whether."""
    rounding, ball = between(rng, 0.04, 0.4), rng.uniform(1.33, 1.9)
    across = np.linspace(-REACH, REACH, pixels, dtype=np.float32)
    x, y = np.meshgrid(across, across)
    at = turn @ np.stack([x.ravel(), y.ravel(), np.full(x.size, 2, np.float32)])
    ray = -turn[:, 2:] + np.float32(1e-6)
    at += ray * np.maximum(((-np.sign(ray) - at) / ray).max(0), 0).clip(0, 4)
    for _ in range(9):
        beyond = np.maximum(np.abs(at) - np.float32(1 - rounding), 0)
        to_cube = np.sqrt((beyond * beyond).sum(0)) - np.float32(rounding)
        to_ball = np.sqrt((at * at).sum(0)) - np.float32(ball)
        distance = np.maximum(to_cube, to_ball)
        at += ray * np.minimum(distance, 1)
    normal = unit(np.where(to_ball > to_cube, at, beyond * np.sign(at)))
    return at, normal, (distance < 0.025).astype(np.float32)


def nearest_pip(face: int, u: Floats, v: Floats, across: float, down: float) -> tuple[Floats, Floats]:
    """The way from each point of a face to the centre of the nearest pip."""
    centres = np.array(PIPS[face], np.float32) * np.array([across, down], np.float32)
    du, dv = centres[:, :1] - u, centres[:, 1:] - v
    nearest = (du * du + dv * dv).argmin(0)
    return centres[nearest, 0] - u, centres[nearest, 1] - v


def cast_die(rng: Generator, face: int, edge: float, tilt: float, light: Floats) -> tuple[Floats, Floats]:
    """A sprite and its mask, of a die seen `tilt` radians from straight above."""
    pixels = int(np.clip(edge * REACH * 1.4, 56, 128))
    lean = rng.uniform(0, 2 * np.pi)
    spin = cv2.Rodrigues(np.array([0, 0, rng.uniform(0, 2 * np.pi)]))[0]
    turn = (spin @ cv2.Rodrigues(tilt * np.array([np.cos(lean), np.sin(lean), 0]))[0]).astype(np.float32)
    at, normal, hit = surface(rng, pixels, turn)

    body, ink = shades(rng)
    colour = np.full(hit.shape, body, np.float32)
    if rng.random() < 0.3:
        colour += noise(rng, pixels, between(rng, 4, 40)).ravel() * abs(body - ink) * rng.uniform(0.03, 0.18)
    gloss = np.full(hit.shape, between(rng, 0.02, 0.5), np.float32)
    spread = rng.uniform(0.4, 0.62)
    radius, hollow = min(rng.uniform(0.13, 0.27), spread * 0.49), rng.uniform(0, 1) * (rng.random() < 0.75)
    eastern, clear = rng.random() < 0.2, rng.random() < 0.15

    first = int(rng.choice([n for n in PIPS if n not in (face, 7 - face)]))
    second = int(rng.choice([n for n in PIPS if n not in (face, 7 - face, first, 7 - first)]))
    facing = np.abs(at).argmax(0)
    for axis, shown in enumerate((first, second, face)):
        on = np.flatnonzero((facing == axis) & (hit > 0))
        a, b = (axis + 1) % 3, (axis + 2) % 3
        if clear:
            # The far side's pips show faintly through a clear die.
            du, dv = nearest_pip(7 - shown, at[a, on] + rng.normal(0, 0.2), at[b, on] + rng.normal(0, 0.2), 0.45, 0.45)
            colour[on] += (ink - body) * rng.uniform(0.05, 0.25) * np.clip((radius - np.hypot(du, dv)) * 8 + 0.5, 0, 1)
        across = spread * (rng.uniform(0.75, 1) if shown == 6 else 1)
        if shown == 2 and eastern and rng.random() < 0.6:
            across = 0
        du, dv = nearest_pip(shown, at[a, on], at[b, on], across, spread)
        wide = radius * rng.uniform(1, 2.1) if shown == 1 and (eastern or rng.random() < 0.2) else radius
        inside = np.clip((wide - np.hypot(du, dv)) * pixels / (2 * REACH) + 0.5, 0, 1)
        red = eastern and shown in (1, 4) and body > 0.65
        colour[on] += inside * ((rng.uniform(0.25, 0.5) if red else ink) - colour[on])
        normal[a, on] += inside * hollow * du / wide
        normal[b, on] += inside * hollow * dv / wide
        gloss[on] += inside * between(rng, 0.02, 0.9)

    normal = turn.T @ unit(normal)
    ambient, sharpness = rng.uniform(0.3, 0.9), between(rng, 8, 80)
    lit = ambient + (1 - ambient) * np.maximum(light @ normal, 0) / light[2]
    shine = gloss * np.maximum(unit(light + np.array([0, 0, 1], np.float32)) @ normal, 0) ** sharpness
    side = int(edge * REACH)
    layers = np.dstack([((colour * lit + shine) * hit).reshape(pixels, pixels), hit.reshape(pixels, pixels)])
    layers = cv2.resize(layers.astype(np.float32), (side, side), interpolation=cv2.INTER_AREA)
    return layers[..., 0] / np.maximum(layers[..., 1], 1e-3), layers[..., 1]
