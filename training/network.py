"""The networks, and the normalisation before them. `src/vision/classify` computes the same."""

import copy
from dataclasses import dataclass
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from crops import SIDE, Layout

CENTRE = slice(8, 32)
REACH = 8
# The logit with which a mark starts at any one place of a map.
RARE = -4.0


def normalise(pixels: Tensor) -> Tensor:
    """Grey crops to inputs whose paper is near 0 and whose ink is positive, whatever the light or the theme.

    Larger crops are judged by their reduction to the usual size.
    """
    pixels = pixels.float()
    crops = functional.avg_pool2d(pixels[:, None], pixels.shape[1] // SIDE)[:, 0].floor()
    centre = crops[:, CENTRE, CENTRE].flatten(1)
    paper = centre.median(dim=1, keepdim=True).values
    # Ink is the rarer tone, so it skews the centre its own way. The edge of a shadow can do that too,
    # but not once the local mean is taken away: ink is taken for light only if both views agree.
    axis = torch.arange(SIDE, device=pixels.device)
    window = (axis[None, :] - axis[CENTRE, None]).abs().le(REACH) / (2 * REACH + 1)
    detail = centre - (window @ crops @ window.T).flatten(1)
    light_ink = ((centre - paper).pow(3).sum(1) > 0) & (detail.pow(3).sum(1) > 0)
    # The floor keeps noise and show-through faint in a cell that holds nothing else.
    floor = 0.25 * (crops - paper[:, :, None]).square().mean((1, 2)).sqrt() + 0.02 * paper[:, 0] + 1
    contrast = (centre - paper).square().mean(1).sqrt() + floor
    scaled = (pixels - paper[:, :, None]) * (torch.where(light_ink, 1.0, -1.0) / contrast)[:, None, None]
    return (scaled / (1 + scaled.abs() / 6))[:, None]


@dataclass(frozen=True)
class Design:
    name: str
    # Output channels, kernel side, stride and padding.
    layers: tuple[tuple[int, int, int, int], ...]
    heads: tuple[int, ...]

    def pooled(self, maps: Tensor) -> tuple[Tensor, ...]:
        """Each head's logits. What is seen at any place of the last map is in the cell."""
        return tuple(maps.float().flatten(2).logsumexp(2).split(self.heads, dim=1))


# Both networks start with these layers. A mark is as tall in a large crop as a digit is in a small one, so the marks
# network can start from what the digit network knows.
TRUNK = ((32, 4, 2, 0), (48, 3, 2, 0), (48, 3, 1, 1), (64, 3, 2, 0), (64, 3, 1, 1))
# The digit, the kind and the turn. The side goes 40, 19, 9, 9, 4, 4, 1.
DIGITS = Design("digits", (*TRUNK, (128, 4, 1, 0)), (10, 5, 4))
# The layout, then nine marks supposing each layout. The side goes 80, 39, 19, 19, 9, 9, 4, 4.
MARKS = Design("marks", (*TRUNK, (128, 3, 2, 0), (128, 3, 1, 1)), (len(Layout), 9 * len(Layout)))


class Network(nn.Module):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.design = design
        layers: list[nn.Module] = []
        inputs = 1
        for outputs, kernel, stride, padding in design.layers:
            first = inputs == 1
            convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=first)
            # The first layer's input is normalised already, and its output is the costliest to go over.
            norm = nn.Identity() if first else nn.BatchNorm2d(outputs, momentum=0.03)
            layers.append(nn.Sequential(convolution, norm, nn.ReLU(inplace=True)))
            inputs = outputs
        self.layers = nn.ModuleList(layers)
        self.last = nn.Conv2d(inputs, sum(design.heads), 1)
        # For training only: where the trunk sees each mark, which teaches it far sooner than the cell's answer does.
        self.spotter = nn.Conv2d(TRUNK[-1][0], 9, 1)
        if design == MARKS:
            for rare in self.last.bias, self.spotter.bias:
                nn.init.constant_(cast(Tensor, rare), RARE)
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        """Each head's logits, then the spotter's map."""
        maps = [normalise(crops).contiguous(memory_format=torch.channels_last)]
        with torch.autocast(crops.device.type, torch.bfloat16):
            for layer in self.layers:
                maps.append(layer(maps[-1]))
        return *self.design.pooled(self.last(maps[-1].float())), self.spotter(maps[len(TRUNK)].float())

    def _parts(self) -> list[tuple[nn.Conv2d, nn.Module]]:
        pairs = [(convolution, norm) for convolution, norm, _ in (layer.children() for layer in self.layers)]
        return [*cast(list[tuple[nn.Conv2d, nn.Module]], pairs), (self.last, nn.Identity())]

    def hidden_weights(self) -> list[Tensor]:
        return [convolution.weight for convolution, norm in self._parts() if isinstance(norm, nn.BatchNorm2d)]

    @torch.no_grad()
    def start_from(self, trained: nn.Sequential, crops: Tensor) -> None:
        """Takes over a trained network's layers, as far as they fit. On crops like these, they compute the same."""
        maps = normalise(crops)
        for (convolution, norm), theirs in zip(self._parts(), trained.to(crops.device)[::2]):
            assert isinstance(theirs, nn.Conv2d)
            if convolution.weight.shape != theirs.weight.shape:
                break
            maps = theirs(maps)
            if isinstance(norm, nn.BatchNorm2d):
                convolution.weight.copy_(theirs.weight / theirs.weight.flatten(1).norm(dim=1)[:, None, None, None])
                norm.weight.copy_(maps.std((0, 2, 3)))
                norm.bias.copy_(maps.mean((0, 2, 3)))
            else:
                convolution.load_state_dict(theirs.state_dict())
            maps = maps.relu()

    def convolutions(self) -> list[nn.Conv2d]:
        """Copies of the layers as inference runs them, with batch normalisation folded in."""
        return [
            nn.utils.fuse_conv_bn_eval(convolution, norm) if isinstance(norm, nn.BatchNorm2d) else convolution
            for convolution, norm in copy.deepcopy(self).cpu().eval()._parts()
        ]
