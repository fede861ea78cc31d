"""The three networks. Each takes grey pixels from 0 to 1, and evens out their brightness and contrast itself."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn


def layer(inputs: int, outputs: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, 3, stride, dilation, dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def evened(grey: Tensor, floor: float) -> Tensor:
    centred = grey - grey.mean((2, 3), keepdim=True)
    return centred / ((centred * centred).mean((2, 3), keepdim=True).sqrt() + floor)


class Finder(nn.Module):
    """For each cell of 8 by 8 pixels: whether a die is there, the way to its centre, and its size.

    It also learns to mark obstacles, so as to tell them from dice, but sees too little of one to be relied on.
    """

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(1, 16, 2), layer(16, 24, 2), layer(24, 24), layer(24, 48, 2), layer(48, 48))
        self.coarse = nn.Sequential(
            layer(48, 64, 2),
            layer(64, 64),
            layer(64, 64, dilation=2),
            nn.Conv2d(64, 48, 1),
            nn.Upsample(scale_factor=2),
        )
        self.joined = layer(48, 48)
        self.head = nn.Conv2d(48, 5, 1)
        self.head.bias = nn.Parameter(torch.tensor([-4.0, 0, 0, 0, -3]))

    def forward(self, grey: Tensor) -> Tensor:
        fine = self.fine(evened(grey, 0.06))
        return self.head(self.joined(fine + self.coarse(fine)))


class Reader(nn.Module):
    """For a crop: a score for no die, and one for each face."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            layer(1, 24, 2),
            layer(24, 32),
            layer(32, 56, 2),
            layer(56, 56),
            layer(56, 96, 2),
            layer(96, 96),
            layer(96, 128, 2),
            nn.Flatten(),
            nn.Dropout(0.1),
            nn.Linear(128 * 9, 7),
        )

    def forward(self, grey: Tensor) -> Tensor:
        return self.layers(evened(grey, 0.02))


class Spotter(nn.Module):
    """For each cell of 16 by 16 pixels in a small picture of the whole tray: whether an obstacle is there."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            layer(1, 16, 2),
            layer(16, 32, 2),
            layer(32, 48, 2),
            layer(48, 48),
            layer(48, 64, 2),
            layer(64, 64),
            nn.Conv2d(64, 1, 1),
        )

    def forward(self, grey: Tensor) -> Tensor:
        return self.layers(evened(grey, 0.06))


def reader_from(file: Path) -> Reader:
    """An exported reader, in which each layer's normalisation has become part of its convolution."""
    reader = Reader().eval()
    for block in reader.layers[:-3]:
        block[0], block[1] = nn.utils.fuse_conv_bn_eval(block[0], block[1]), nn.Identity()
    graph = onnx.load(file).graph
    stored = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    weights = [stored[name] for node in graph.node if node.op_type in ("Conv", "Gemm") for name in node.input[1:]]
    reader.load_state_dict(dict(zip(reader.state_dict(), weights, strict=True)))
    return reader.train()
