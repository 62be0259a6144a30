"""The network, and the normalisation before it. `src/vision/classify` computes the same."""

import copy

import torch
from torch import Tensor, nn

HEADS = (10, 5, 4)
# Output channels, kernel side, stride and padding. The side goes 40, 19, 9, 9, 4, 4, 1, 1.
LAYERS = ((32, 4, 2, 0), (48, 3, 2, 0), (48, 3, 1, 1), (64, 3, 2, 0), (64, 3, 1, 1), (128, 4, 1, 0))
CENTRE = slice(8, 32)
REACH = 8


def normalise(crops: Tensor) -> Tensor:
    """Grey crops to inputs whose paper is near 0 and whose ink is positive, whatever the light or the theme."""
    crops = crops.float()
    centre = crops[:, CENTRE, CENTRE].flatten(1)
    paper = centre.median(dim=1, keepdim=True).values
    # Ink is the rarer tone, so it skews the centre its own way. The edge of a shadow can do that too,
    # but not once the local mean is taken away: ink is taken for light only if both views agree.
    window = (torch.arange(40)[None, :] - torch.arange(40)[CENTRE, None]).abs().le(REACH) / (2 * REACH + 1)
    detail = centre - (window @ crops @ window.T).flatten(1)
    light_ink = ((centre - paper).pow(3).sum(1) > 0) & (detail.pow(3).sum(1) > 0)
    offsets = crops - paper[:, :, None]
    # The floor keeps noise and show-through faint in a cell that holds nothing else.
    contrast = (
        (centre - paper).square().mean(1).sqrt() + 0.25 * offsets.square().mean((1, 2)).sqrt() + 0.02 * paper[:, 0] + 1
    )
    scaled = offsets * (torch.where(light_ink, 1.0, -1.0) / contrast)[:, None, None]
    return (scaled / (1 + scaled.abs() / 6))[:, None]


class Network(nn.Module):
    """Convolutions down to one pixel, then the logits of the digit, the kind and the turn."""

    def __init__(self) -> None:
        super().__init__()
        layers: list[nn.Module] = []
        inputs = 1
        for outputs, kernel, stride, padding in LAYERS:
            first = inputs == 1
            layers.append(nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=first))
            # The first layer's input is normalised already, and its output is the costliest to go over.
            layers += [] if first else [nn.BatchNorm2d(outputs, momentum=0.03)]
            layers.append(nn.ReLU(inplace=True))
            inputs = outputs
        self.layers = nn.Sequential(*layers, nn.Conv2d(inputs, sum(HEADS), 1))
        self.to(memory_format=torch.channels_last)  # type: ignore[call-overload]

    def forward(self, crops: Tensor) -> tuple[Tensor, ...]:
        inputs = normalise(crops).contiguous(memory_format=torch.channels_last)
        return tuple(self.layers(inputs).flatten(1).split(HEADS, dim=1))

    def convolutions(self) -> list[nn.Conv2d]:
        """Copies of the layers as inference runs them, with batch normalisation folded in."""
        self.eval()
        folded: list[nn.Conv2d] = []
        for layer in self.layers:
            if isinstance(layer, nn.Conv2d):
                folded.append(copy.deepcopy(layer))
            elif isinstance(layer, nn.BatchNorm2d):
                folded[-1] = nn.utils.fuse_conv_bn_eval(folded[-1], layer)
        return folded
