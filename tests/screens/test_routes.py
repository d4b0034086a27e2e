"""Every screen can be reached, in every shape."""

import pytest

from tests.screens.player import ROUTES, SIZES


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("route", ROUTES)
def test_every_screen_is_reached_by_its_buttons(launch, route, size):
    player = launch(size=size)
    player.go(ROUTES[route])
    assert player.labels
    assert player.beeps == 0
