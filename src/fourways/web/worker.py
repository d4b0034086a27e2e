"""What runs in a worker, beside worker.js: jobs, and the synthesis of the music."""

import pickle
from collections.abc import Callable, Iterator
from functools import partial

from fourways.search.watch import News, Watch, outcome_of


def work(job: str, tell: Callable[[str, bool], object]) -> bool:
    """`tell` is given each piece of news, and whether it is the last.

    False if the job needs the engine, which has not been unpacked yet.
    """

    def send(news: News, value: object) -> None:
        tell(pickle.dumps((news, value)).hex(), news is not News.PROGRESS)

    watch = Watch(partial(send, News.PROGRESS))
    try:
        send(*outcome_of(lambda: pickle.loads(bytes.fromhex(job))(watch), but=ImportError))
    except ImportError:
        return False
    return True


def warm_up() -> None:
    from fourways.search import foursquare, ishido

    ishido.warm_up()
    foursquare.warm_up()


def music() -> Iterator[bytes]:
    """Blocks of 16-bit stereo."""
    from fourways.audio.prelude import Prelude

    return (block.tobytes() for block in Prelude().blocks())
