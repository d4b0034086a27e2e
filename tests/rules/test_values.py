import pickle
from dataclasses import FrozenInstanceError, field, replace

import pytest

from fourways.core.values import Value


class Mark(Value):
    square: str
    count: int = 1
    note: str = field(default="", compare=False)


class Other(Mark):
    pass


def test_values_are_equal_by_their_class_and_their_compared_fields():
    marks = [Mark("a1"), Mark("a1", 1, "why"), Mark("a1", count=2), Other("a1")]
    assert [each == marks[0] for each in marks] == [True, True, False, False]
    assert len({*marks}) == 3
    assert replace(marks[0], count=2) == marks[2] == pickle.loads(pickle.dumps(marks[2]))


def test_a_value_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Mark("a1").count = 2
    with pytest.raises(FrozenInstanceError):
        del Mark("a1").count


@pytest.mark.parametrize(
    ("values", "named"), [((), {}), ("abcd", {}), ("a", {"size": 2}), ((), {"size": 2})]
)
def test_a_field_that_is_missing_or_unknown_is_refused(values, named):
    with pytest.raises(TypeError, match="Mark takes square, count, note"):
        Mark(*values, **named)
