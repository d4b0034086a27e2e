from fourways.play.modes.foursquare import FOURSQUARE
from fourways.screens.display import FullScreen, Platform


def test_a_mac_is_told_of_its_own_keys_and_none_of_the_systems(launch):
    player = launch(FOURSQUARE.setup(), platform=Platform(mac=True))
    notes = {label: item.note for label, item in player.menu_items.items()}
    assert [notes[name] for name in ("Home", "Full screen", "Shift left")] == ["⇧⌘M", "⇧⌘F", "⌘←"]
    player.key("Ctrl+Shift+F", "F1", "Left")
    assert (player.asked, "⇧⌘M" in player.texts) == ([FullScreen()], True)
    player.key("Left", "Left", "Left", "Left", "Left")
    assert "⌘+arrows" in player.texts
    player.key("Ctrl+Shift+M")
    assert "Single player" in player.labels
