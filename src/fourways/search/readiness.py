"""Which engines a job must do without, since another process is still compiling them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto

from fourways.search.watch import Cancelled


class Engine(Enum):
    """In the order of compiling. The solver is first, since it can do nothing uncompiled."""

    SOLVER = auto()
    ISHIDO = auto()

    @property
    def ready(self) -> bool:
        return self not in _lacking.get()

    def require(self) -> None:
        if not self.ready:
            raise NotReady(self)


class NotReady(Cancelled):
    """The job gives way, and is begun again once this engine is compiled."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine


_lacking: ContextVar[Collection[Engine]] = ContextVar("lacking", default=())


@contextmanager
def without(engines: Collection[Engine]) -> Iterator[None]:
    token = _lacking.set(engines)
    try:
        yield
    finally:
        _lacking.reset(token)
