"""What light, a lens, a sensor and compression do to a square picture with tones from 0 to 1."""

import math

import cv2
import numpy as np

from crops import Pixels
from dice import Dice

# A digit with fewer rows of pixels than this cannot be read.
LEAST_DIGIT_HEIGHT = 7.5


def _ramp(side: int, dice: Dice) -> Pixels:
    """The signed distance in pixels from a random line across the picture."""
    angle, axis = dice.uniform(0, math.tau), np.arange(side, dtype=np.float32)
    return (axis[None, :] - dice.uniform(0, side)) * math.cos(angle) + (
        axis[:, None] - dice.uniform(0, side)
    ) * math.sin(angle)


def moire(image: Pixels, dice: Dice) -> Pixels:
    """The bands that a photograph of a screen shows."""
    side = len(image)
    image = 0.08 + 0.92 * image
    for _ in range(2):
        phase = _ramp(side, dice) * dice.scale(0.2, 2.5) + dice.uniform(0, 3) * dice.clouds(side, 3)
        image = image * (1 + dice.uniform(0.01, 0.12) * np.sin(phase))
    return image


def _light(image: Pixels, dice: Dice) -> Pixels:
    side = len(image)
    image = image * (1 + dice.uniform(0, 0.12) * dice.clouds(side, dice.randint(2, 5)))
    if dice.chance(0.25):
        edge = _ramp(side, dice) + dice.uniform(0, 25) * dice.clouds(side, 4)
        image *= 1 - dice.uniform(0.15, 0.6) * (0.5 + edge / dice.scale(3, 50)).clip(0, 1)
    if dice.chance(0.2):
        for _ in range(dice.randint(1, 3)):
            across = (_ramp(side, dice) + 4 * dice.clouds(side, 6)) / dice.scale(0.8, 6)
            crease = (across if dice.chance(0.5) else np.float32(-1)) / (1 + across * across)
            image *= 1 + dice.uniform(0.05, 0.35) * crease
    if dice.chance(0.12):
        glare = dice.uniform(0.1, 0.5) * dice.clouds(side, 4).clip(0, 1)
        image += (1.05 - image) * glare
    return image


def _convolved(image: Pixels, kernel: Pixels) -> Pixels:
    return cv2.filter2D(image, -1, (kernel / kernel.sum()).astype(np.float32))


def shaken(image: Pixels, length: float, dice: Dice) -> Pixels:
    """Each point drawn out into a streak of `length` pixels."""
    reach, angle = math.ceil(length / 2), dice.uniform(0, math.pi)
    y, x = np.ogrid[-reach : reach + 1, -reach : reach + 1]
    along, across = x * math.cos(angle) + y * math.sin(angle), y * math.cos(angle) - x * math.sin(angle)
    return _convolved(image, (length / 2 + 0.5 - np.abs(along)).clip(0, 1) * (1.3 - np.abs(across)).clip(0, 1))


def _defocus(image: Pixels, blur: float, dice: Dice) -> Pixels:
    """A Gaussian blur, a lens's disc or a shaken hand's streak, of about `blur` pixels' deviation."""
    if blur < 1 or dice.chance(0.5):
        return cv2.GaussianBlur(image, (0, 0), blur)
    if dice.chance(0.45):
        return shaken(image, 4 * blur, dice)
    reach = min(math.ceil(2 * blur), 7)
    y, x = np.ogrid[-reach : reach + 1, -reach : reach + 1]
    return _convolved(image, (1.65 * blur + 0.5 - np.hypot(x, y)).clip(0, 1))


def askew(images: list[Pixels], dice: Dice) -> list[Pixels]:
    """The pictures, all turned and sheared by the same small amount."""
    side = len(images[0])
    linear = np.eye(2) + 0.018 * dice.noise(2, 2)
    matrix = np.hstack([linear, (np.eye(2) - linear) @ np.full((2, 1), side / 2)])
    return [cv2.warpAffine(image, matrix, (side, side), borderMode=cv2.BORDER_REPLICATE) for image in images]


def _shrink(image: Pixels, least: float, dice: Dice) -> Pixels:
    side = round(len(image) * dice.uniform(min(least, 1), 1))
    return cv2.resize(image, (side, side), interpolation=cv2.INTER_AREA)


def _bytes(image: Pixels) -> Pixels:
    return (image * 255 + 0.5).clip(0, 255).astype(np.uint8)


def _jpeg(picture: Pixels, quality: int) -> Pixels:
    return np.asarray(
        cv2.imdecode(cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, quality))[1], cv2.IMREAD_GRAYSCALE)
    )


def photograph(image: Pixels, blur: float, digit_height: float, dice: Dice) -> Pixels:
    image = _defocus(_light(image, dice), blur, dice)
    if dice.chance(0.5):
        image = _shrink(image, (LEAST_DIGIT_HEIGHT + 50 * blur / digit_height) / digit_height, dice)
    side, exposure, haze = len(image), dice.triangular(0.15, 1.05, 0.75), dice.triangular(0, 0.45, 0)
    image = exposure * (haze + (1 - haze) * image)
    grain = dice.noise(side, side) if dice.chance(0.6) else dice.clouds(side, side // 2)
    image += dice.scale(0.003, 0.03) * math.sqrt(exposure) * (1 - haze) * grain
    if dice.chance(0.3):
        image += dice.uniform(0.3, 1.5) * (image - cv2.GaussianBlur(image, (0, 0), dice.uniform(0.8, 2)))
    if dice.chance(0.05):
        # A scanner, or a "document" filter, takes paper to white and deepens ink.
        image = (image / exposure - 0.3) * dice.uniform(1.4, 1.7)
    picture = _bytes(image)
    return _jpeg(picture, dice.randint(25 if exposure > 0.45 else 55, 92)) if dice.chance(0.65) else picture


def forwarded(picture: Pixels, side: int, dice: Dice) -> Pixels:
    """Shrunk and compressed again and again, as by messaging apps."""
    for size in (side + len(picture)) // 2, side:
        picture = _jpeg(cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA), dice.randint(15, 50))
    return picture


def screenshot(image: Pixels, digit_height: float, dice: Dice) -> Pixels:
    if dice.chance(0.45):
        image = _shrink(image, LEAST_DIGIT_HEIGHT / digit_height, dice)
    picture = _bytes(image)
    return _jpeg(picture, dice.randint(30, 92)) if dice.chance(0.35) else picture
