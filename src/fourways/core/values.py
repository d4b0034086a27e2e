"""A frozen dataclass that is quick to define.

`@dataclass` compiles six methods for each class, which for ours came to a tenth of the time to the
first screen. These methods are shared instead.
"""

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING, Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Value:
    """`replace`, `fields` and `match` take it as any other.

    It has no `__post_init__`, and a field has no `default_factory`.
    """

    _names: ClassVar[tuple[str, ...]]
    _known: ClassVar[frozenset[str]]
    _defaults: ClassVar[dict[str, Any]]
    _compared: ClassVar[Any]

    def __init_subclass__(cls, kw_only: bool = False) -> None:
        super().__init_subclass__()
        cls.__doc__ = cls.__doc__ or cls.__name__  # or one would be made, slowly
        declared: Any = dataclass(init=False, repr=False, eq=False, kw_only=kw_only)(cls)
        own = fields(declared)
        cls._names = tuple(each.name for each in own)
        cls._known = frozenset(cls._names)
        cls._defaults = {each.name: each.default for each in own if each.default is not MISSING}
        cls._compared = attrgetter("__class__", *(each.name for each in own if each.compare))

    if not TYPE_CHECKING:

        def __init__(self, /, *values, **named):
            own, names = vars(self), self._names
            own.update(self._defaults)
            own.update(zip(names, values, strict=False), **named)
            if (
                len(own) != len(names)
                or len(values) > len(names)
                or not self._known.issuperset(named)
            ):
                raise TypeError(f"{type(self).__name__} takes {', '.join(names)}")

        def __setattr__(self, name, value):
            raise FrozenInstanceError(name)

        def __delattr__(self, name):
            raise FrozenInstanceError(name)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._compared(self) == self._compared(other)

    def __hash__(self) -> int:
        return hash(self._compared(self))

    def __repr__(self) -> str:
        shown = (each.name for each in fields(self) if each.repr)  # type: ignore[arg-type]
        return f"{type(self).__name__}({', '.join(repr(getattr(self, name)) for name in shown)})"
