"""Reads the labelled photos."""

import json
from pathlib import Path

import cv2

from picture import Die, Picture

# Whole series that are kept for measuring. Photos of one series share their dice and table.
HELD_OUT = "IMG_"


def training_photos(folder: Path) -> list[list[Picture]]:
    """The photos that may be trained on, by series, so that a long series can't crowd out the others."""
    series: dict[str, list[Picture]] = {}
    for line in (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines():
        label = json.loads(line)
        name: str = label["file"]
        if name.startswith(HELD_OUT):
            continue
        grey = cv2.imread(str(folder / "photos" / name), cv2.IMREAD_GRAYSCALE)
        if grey is None:
            raise FileNotFoundError(f"{name} is in labels.jsonl, but can't be read from {folder / 'photos'}")
        dice = [Die(face, x, y, (width * height) ** 0.5) for face, x, y, width, height in label["dice"]]
        start = next((start for start in ("00", "PXL_") if name.startswith(start)), "")
        series.setdefault(start, []).append(Picture(grey, dice))
    return list(series.values())
