"""What the page's scripts may ask of the mid-end."""

import json
import re

import pytest

from fourways.web import bridge
from scripts.site import PACKAGE

# A name is sent at once, after a wait, once a file has been copied, or as a recording ends.
SENT = r'(?:send\(|setTimeout\(send, .*, |#open\(|return \[\[)"(\w+)"'


@pytest.fixture
def opened(monkeypatch, tmp_path):
    monkeypatch.setattr(bridge, "FOLDER", tmp_path)
    return bridge.Bridge("{}")


def test_the_inputs_are_just_those_that_the_scripts_send(opened):
    scripts = [path.read_text("utf-8") for path in (PACKAGE / "web" / "static").rglob("*.js")]
    assert set(re.findall(SENT, "".join(scripts))) == set(bridge.inputs(opened.midend))


def test_an_input_is_answered_and_any_other_method_is_refused(opened):
    assert json.loads(opened.send('[["press", {}], ["key", "F1", false]]'))["result"] is True
    with pytest.raises(KeyError, match="close"):
        opened.send('[["close"]]')
