"""The weights file, which `src/vision/classify/weights.rs` reads and describes."""

import io
import struct

import numpy as np
import torch
from torch import Tensor, nn

from crops import Examples
from network import Design, normalise

MAGIC = b"SLNN"
VERSION = 1


def encode(layers: list[nn.Conv2d]) -> bytes:
    parts = [MAGIC, struct.pack("<2H", VERSION, len(layers))]
    for layer in layers:
        assert layer.bias is not None
        weights = layer.weight.detach().permute(2, 3, 1, 0).flatten(0, 2).numpy()
        scales = np.abs(weights).max(axis=0).clip(1e-12) / 127
        shape = layer.in_channels, layer.out_channels, layer.kernel_size[0], layer.stride[0], layer.padding[0]
        parts += [
            struct.pack("<5H", *shape),
            layer.bias.detach().numpy().astype("<f4").tobytes(),
            scales.astype("<f4").tobytes(),
        ]
        parts.append(np.rint(weights / scales).astype(np.int8).tobytes())
    return b"".join(parts)


def decode(encoded: bytes) -> nn.Sequential:
    """The network exactly as shipped, rounding included."""
    layers: list[nn.Module] = []
    with io.BytesIO(encoded) as file:
        magic, version, count = struct.unpack("<4s2H", file.read(8))
        if (magic, version) != (MAGIC, VERSION):
            raise ValueError(f"not a weights file of version {VERSION}")
        for _ in range(count):
            inputs, outputs, kernel, stride, padding = struct.unpack("<5H", file.read(10))
            bias, scales = np.frombuffer(file.read(8 * outputs), "<f4").reshape(2, outputs)
            steps = np.frombuffer(file.read(kernel * kernel * inputs * outputs), np.int8).reshape(
                kernel, kernel, inputs, outputs
            )
            layer = nn.Conv2d(inputs, outputs, kernel, stride, padding)
            layer.load_state_dict(
                {"weight": torch.from_numpy(steps * scales).permute(3, 2, 0, 1), "bias": torch.tensor(bias)}
            )
            layers += [layer, nn.ReLU()]
    return nn.Sequential(*layers[:-1]).to(memory_format=torch.channels_last)  # type: ignore[call-overload, no-any-return]


@torch.no_grad()
def maps(network: nn.Sequential, crops: Examples) -> Tensor:
    """The last layer's output for these crops."""
    return torch.cat([network(normalise(part)) for part in torch.from_numpy(crops.pixels).split(128)])


def logits(design: Design, network: nn.Sequential, crops: Examples) -> tuple[Tensor, ...]:
    return design.pooled(maps(network, crops))


def examples(crops: Examples, answers: Tensor) -> bytes:
    """Each crop with its labels and a network's probabilities, against which the Rust code is tested."""
    columns = [*crops.columns().values(), answers.numpy().astype("<f4")]
    return b"".join(column[index].tobytes() for index in range(len(crops)) for column in columns)
