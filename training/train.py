"""Rebuilds the digit model's weights, and the examples that the Rust code is tested against."""

import numpy as np
import torch
from torch import nn
from torch.nn import functional

import weights
from crops import Crops
from fit import fit, shuffled
from mixing import mixed
from network import HEADS, Network
from sources import TRAINING_SETS, WEIGHTS, Sources

BATCH = 192
SCREENSHOT_PLACES = 4
BORDERLINE_PLACES = 20


def pretrained(sources: Sources) -> Network:
    """The network after learning from synthetic cells alone."""
    torch.manual_seed(sources.seed)
    network, path = Network(), sources.place("pretrained.pt")
    if not path.exists():
        batches = shuffled(sources.synthetic(), BATCH, sources.seed)
        # The rate is still high at the end, as `refine` goes on from there.
        fit(network, batches, steps=12_000, peak_rate=0.012, horizon=30_000)
        torch.save(network.state_dict(), path)
    network.load_state_dict(torch.load(path))
    return network


def refine(network: Network, sources: Sources) -> None:
    """Goes on with real pictures and borderline cells mixed in. The network so far matches grids to their labels."""
    seed, so_far = sources.seed, weights.decode(weights.encode(network.convolutions()))
    extras = [(sources.photos(name, so_far), places) for name, places in TRAINING_SETS.items()]
    extras.append((sources.screenshots(seed, so_far), SCREENSHOT_PLACES))
    extras.append((sources.borderline(), BORDERLINE_PLACES))
    torch.manual_seed(seed)
    fit(network, mixed(sources.synthetic(), extras, BATCH, seed), steps=14_000, peak_rate=0.006, horizon=14_000)


@torch.no_grad()
def calibrate(layers: list[nn.Conv2d], validation: Crops) -> None:
    """Scales the digit's and the kind's logits so that they best predict cells never trained on."""
    heads = weights.logits(weights.decode(weights.encode(layers)), torch.from_numpy(validation.pixels))
    last = layers[-1]
    assert last.bias is not None
    for logits, labels, weight, bias in zip(
        heads, (validation.digits, validation.kinds), last.weight.split(HEADS), last.bias.split(HEADS)
    ):
        scales = np.linspace(0.6, 1.2, 31).tolist()
        losses = [functional.cross_entropy(logits * scale, torch.from_numpy(labels).long()).item() for scale in scales]
        best = scales[losses.index(min(losses))]
        print(f"logits scaled by {best:.2f}")
        weight.mul_(best)
        bias.mul_(best)


def export(network: Network, validation: Crops) -> None:
    layers = network.convolutions()
    calibrate(layers, validation)
    encoded = weights.encode(layers)
    WEIGHTS.write_bytes(encoded)
    # One cell from each of many sheets, as those of one sheet look alike.
    WEIGHTS.with_name("examples.bin").write_bytes(weights.examples(weights.decode(encoded), validation[::17][:48]))
    print(f"wrote {WEIGHTS}")


def main() -> None:
    sources = Sources.from_command_line(__doc__)
    network = pretrained(sources)
    refine(network, sources)
    torch.save(network.state_dict(), sources.place("refined.pt"))
    export(network, sources.validation())


if __name__ == "__main__":
    main()
