"""Trains the camera's three networks from scratch, side by side. See docs/camera-model.md."""

import argparse
import copy
import multiprocessing
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from false_finds import PicturesWithFalseFinds
from networks import Finder, Reader, Spotter, reader_from
from photos import training_photos
from picture import UNREADABLE
from samples import CROP, OVERVIEW, TILE, Pictures, finder_sample, reader_sample, spotter_sample

SEED = 633
CREDIT = (
    "Trained by the Knobel developers on photos from Rune55, version 3 (universe.roboflow.com/rune-zkmvl/rune55), "
    "by a Roboflow user, under CC BY 4.0, and on made-up scenes."
)


def finder_loss(network: nn.Module, pictures: Pictures, _progress: float) -> Tensor:
    tiles, targets = zip(*(finder_sample(pictures) for _ in range(12)), strict=True)
    found, target = network(torch.from_numpy(np.stack(tiles))), torch.from_numpy(np.stack(targets))
    die, counts = target[:, 0], target[:, 5]
    error = functional.binary_cross_entropy_with_logits(found[:, 0], die, reduction="none")
    presence = (error * (found[:, 0].sigmoid() - die).abs() * counts).sum() / (die.sum() + 20)
    placed = (target[:, 1:4] != 0).any(1)
    place = ((found[:, 1:4] - target[:, 1:4]).abs().sum(1) * placed).sum() / (placed.sum() + 20)
    obstacle = functional.binary_cross_entropy_with_logits(found[:, 4], target[:, 4], target[:, 6])
    return 2 * presence + place + 2 * obstacle


def reader_loss(network: nn.Module, pictures: Pictures, progress: float) -> Tensor:
    crops, faces, from_photo = zip(*(reader_sample(pictures) for _ in range(64)), strict=True)
    scores, face = network(torch.from_numpy(np.stack(crops))), torch.tensor(faces)
    # An unreadable die is as likely to be any face as another.
    wanted = torch.cat([torch.eye(UNREADABLE), torch.tensor([[0] + [1 / 6] * 6])])[face]
    error = functional.cross_entropy(scores, wanted, reduction="none", label_smoothing=0.005)
    # Some photos are labelled wrongly. Once the network knows better, it stops learning those.
    mislabelled = torch.tensor(from_photo) & (scores.softmax(1).amax(1) > 0.9) & (error > 3) & (progress > 0.3)
    return (error * ~mislabelled).mean()


def spotter_loss(network: nn.Module, pictures: Pictures, _progress: float) -> Tensor:
    trays, covers = zip(*(spotter_sample(pictures) for _ in range(32)), strict=True)
    scores, cover = network(torch.from_numpy(np.stack(trays))), torch.from_numpy(np.stack(covers))
    by_cell = functional.binary_cross_entropy_with_logits(scores, (2 * cover).clamp(0, 1))
    # The tray is judged by its highest score. A fingertip at the edge may count or not.
    share = cover.mean((1, 2, 3))
    decided = (share == 0) | (share > 0.025)
    by_tray = functional.binary_cross_entropy_with_logits(scores.amax((1, 2, 3)), (share > 0).float(), decided.float())
    return 3 * by_cell + 0.3 * by_tray


Loss = Callable[[nn.Module, Pictures, float], Tensor]
PLANS: dict[str, tuple[type[nn.Module], Loss, int, int]] = {
    "finder": (Finder, finder_loss, TILE, 7000),
    "reader": (Reader, reader_loss, CROP, 8500),
    "spotter": (Spotter, spotter_loss, OVERVIEW, 4000),
}


def export(network: nn.Module, side: int, file: Path) -> None:
    free = {0: "pictures"} if side == CROP else {2: "height", 3: "width"}
    torch.onnx.export(
        copy.deepcopy(network).eval().to(memory_format=torch.contiguous_format),
        (torch.zeros(1, 1, side, side),),
        file,
        input_names=["grey"],
        output_names=["scores"],
        dynamic_axes={"grey": free, "scores": {axis: f"{name}_out" for axis, name in free.items()}},
        opset_version=17,
        dynamo=False,
    )
    model = onnx.load(file)
    model.doc_string = CREDIT
    onnx.save(model, file)


def prepare() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(SEED)


def fit(network: nn.Module, name: str, pictures: Pictures, steps: int, rate: float, out: Path) -> None:
    _, loss_of, side, _ = PLANS[name]
    network = network.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    losses = []
    for step in range(1, steps + 1):
        pictures.renew()
        loss = loss_of(network, pictures, step / steps)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % 500 == 0 or step == steps:
            print(f"{name}: step {step} of {steps}, loss {np.mean(losses[-500:]):.3f}", flush=True)
            export(network, side, out / f"{name}.onnx")


def train(name: str, photos: Path, out: Path, share: float) -> None:
    prepare()
    make, _, side, steps = PLANS[name]
    pictures = Pictures(np.random.default_rng([SEED, side]), training_photos(photos))
    fit(make(), name, pictures, int(steps * share), 4e-3, out)


def retrain_reader(photos: Path, out: Path, share: float) -> None:
    """A second pass, once there is a finder whose mistakes the reader can learn."""
    prepare()
    pictures = PicturesWithFalseFinds(np.random.default_rng(SEED), training_photos(photos), out / "finder.onnx")
    fit(reader_from(out / "reader.onnx"), "reader", pictures, int(2200 * share), 5e-4, out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=Path, help="a folder with labels.jsonl and photos/")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[2] / "resources" / "model")
    parser.add_argument("--share", type=float, default=1, help="train for this share of the usual steps")
    options = parser.parse_args()
    with multiprocessing.get_context("spawn").Pool(len(PLANS)) as pool:
        pool.starmap(train, [(name, options.photos, options.out, options.share) for name in PLANS])
    retrain_reader(options.photos, options.out, options.share)
