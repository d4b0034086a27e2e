"""The stones' colours, measured on the pixels that Qt draws."""

from itertools import combinations

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtSvg import QSvgRenderer

from fourways.ishido import Colour, Stone, Symbol
from fourways.play.settings import STONE_SETS
from fourways.screens import palette
from fourways.screens.art import stones
from fourways.screens.art.svg import picture
from fourways.window.look import painting

APART = 0.17  # in OKLab
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "usual": np.eye(3),
    "protanopia": [
        [0.152286, 1.052583, -0.204868],
        [0.114503, 0.786281, 0.099216],
        [-0.003882, -0.048116, 1.051998],
    ],
    "deuteranopia": [
        [0.367322, 0.860646, -0.227968],
        [0.280085, 0.672501, 0.047413],
        [-0.011820, 0.042940, 0.968881],
    ],
    "tritanopia": [
        [1.255528, -0.076749, -0.178779],
        [-0.078411, 0.930809, 0.147602],
        [0.004733, 0.691367, 0.303900],
    ],
}
TO_CONES = [
    [0.4122214708, 0.5363325363, 0.0514459929],
    [0.2119034982, 0.6806995451, 0.1073969566],
    [0.0883024619, 0.2817188376, 0.6299787005],
]
TO_OKLAB = [
    [0.2104542553, 0.7936177850, -0.0040720468],
    [1.9779984951, -2.4285922050, 0.4505937099],
    [0.0259040371, 0.7827717662, -0.8086757660],
]


def seen(rgb, sight):
    channels = np.divide(rgb, 255)
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    return TO_OKLAB @ np.cbrt(TO_CONES @ np.clip(SIGHTS[sight] @ linear, 0, 1))


def too_close(colours):
    """Each is a colour of the game, and what stands for it."""
    return {
        (sight, one.name, other.name): round(apart, 3)
        for sight in SIGHTS
        for (one, a), (other, b) in combinations([(c, seen(rgb, sight)) for c, rgb in colours], 2)
        if one != other and (apart := float(np.linalg.norm(a - b))) < APART
    }


def face(stone, name):
    """The median of its opaque pixels."""
    drawn = picture(stones.stone_parts(stone, stones.Look(name)))
    image = QImage(100, 100, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with painting(image) as painter:
        QSvgRenderer(drawn.encode()).render(painter)
    pixels = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4)
    return np.median(pixels[pixels[:, 3] == 255, :3], axis=0)


def test_the_six_colours_stay_apart_for_every_sight():
    assert too_close([(each, palette.channels(palette.STONES[each])) for each in Colour]) == {}
    assert too_close([(Colour.RED, (176, 43, 52)), (Colour.GREEN, (80, 100, 50))])


@pytest.mark.parametrize("name", STONE_SETS)
def test_so_do_the_stones_of_each_set_as_drawn(qapp, monkeypatch, name):
    monkeypatch.setattr(stones, "_SYMBOLS", ["M0 0"] * len(Symbol))  # their ink is no colour
    kinds = [Stone(symbol, colour) for symbol in Symbol for colour in Colour]
    assert too_close([(each.colour, face(each, name)) for each in kinds]) == {}
