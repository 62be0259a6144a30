"""What each network is to make small."""

from functools import cache

import torch
from torch import Tensor
from torch.nn import functional

from crops import UNSURE, Kind, Layout
from network import Network

SMOOTHING = 0.001
# The head for free layouts also learns from the other cells, at this weight, so that it is never at a loss.
FREE_HEAD_ELSEWHERE = 0.25
# The pixels from one place of the trunk's map to the next, and from the crop's edge to the first.
SPOT_PITCH = 8


@cache
def _turn_shares(device: torch.device) -> Tensor:
    """How often a crop is shown upright, and after one, two and three clockwise quarter turns."""
    return torch.tensor([0.865, 0.045, 0.045, 0.045], device=device)


def of_digits(logits: Tensor, digits: Tensor) -> Tensor:
    """For each cell. A spoilt digit is best given even odds of being anything."""
    logs = logits.log_softmax(1)
    named = -logs.gather(1, digits.long().clamp(max=9)[:, None])[:, 0]
    return torch.where(digits == UNSURE, -logs.mean(1), named - SMOOTHING * logs.mean(1))


def of_kinds(logits: Tensor, kinds: Tensor) -> Tensor:
    logs = logits.log_softmax(1)
    either = logs[:, Kind.PRINTED : Kind.WRITTEN + 1].logsumexp(1, keepdim=True)
    return functional.nll_loss(torch.cat([logs, either], 1), kinds.long()) - SMOOTHING * logs.mean()


def of_digit_network(network: Network, pixels: Tensor, digits: Tensor, kinds: Tensor) -> Tensor:
    shares = _turn_shares(pixels.device)
    turns = torch.bucketize(torch.rand(len(pixels), device=pixels.device), shares.cumsum(0)[:3])
    shown = pixels
    for turn in (1, 2, 3):
        shown = torch.where((turns == turn)[:, None, None], pixels.rot90(-turn, (1, 2)), shown)
    digit_logits, kind_logits, turn_logits, _ = network(shown)
    digit_loss = (of_digits(digit_logits, digits) * (turns == 0)).mean()
    # With the shares added here, the network's own output is as if all four turns were as likely.
    turn_targets = torch.where((digits > 0)[:, None], functional.one_hot(turns, 4), shares)
    turn_loss = functional.cross_entropy(turn_logits + shares.log(), turn_targets)
    return digit_loss + 0.5 * of_kinds(kind_logits, kinds) + 0.4 * turn_loss


def of_marks(logits: Tensor, marks: Tensor, layouts: Tensor) -> Tensor:
    logits = logits.reshape(-1, len(Layout), 9)
    targets = marks.float().clamp(SMOOTHING / 20, 1 - SMOOTHING / 20)[:, None].expand_as(logits)
    by_head = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none").sum(2)
    own = by_head.gather(1, layouts.long()[:, None])[:, 0]
    return (own + FREE_HEAD_ELSEWHERE * by_head[:, int(Layout.FREE)] * (layouts != int(Layout.FREE))).mean()


def _of_spots(logits: Tensor, marks: Tensor, places: Tensor) -> Tensor:
    """Each mark is shared between the four nearest places of the map. Cells whose places are unknown are left out."""
    steps = torch.arange(logits.shape[-1], device=logits.device)
    across, down = (1 - (places[..., None] / SPOT_PITCH - 1 - steps).abs()).clamp(min=0).unbind(2)
    losses = functional.binary_cross_entropy_with_logits(logits, down[..., None] * across[:, :, None], reduction="none")
    known = (places.flatten(1).amax(1) > 0) | (marks.amax(1) == 0)
    return (losses.sum((1, 2, 3)) * known).mean()


def of_marks_network(network: Network, pixels: Tensor, marks: Tensor, layouts: Tensor, places: Tensor) -> Tensor:
    layout_logits, mark_logits, spot_logits = network(pixels)
    layout_loss = functional.cross_entropy(layout_logits, layouts.long(), label_smoothing=SMOOTHING)
    return of_marks(mark_logits, marks, layouts) + 0.3 * layout_loss + 0.3 * _of_spots(spot_logits, marks, places)
