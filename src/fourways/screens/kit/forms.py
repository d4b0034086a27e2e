"""What stands behind a requester: its text, its fields and what each answer does."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import NamedTuple

from fourways.core.words import tr
from fourways.play.flows import Question, Reply
from fourways.screens.display import Pointer, Requester
from fourways.screens.kit.commands import NEED_GESTURE, Command, key_name
from fourways.screens.page import (
    Actions,
    Block,
    Button,
    Choice,
    Field,
    Style,
    Text,
    column,
    row,
    walk,
)
from fourways.screens.scene import Align


class Option(NamedTuple):
    """A button that closes the form. If `then` raises our error, the form stays and says why."""

    label: str
    then: Callable[[], object] | None = None
    key: str = ""
    command: Command | None = None  # it is greyed while that is idle


def cancel() -> Option:
    return Option(tr("Cancel"), key="Escape")


class Form:
    """Enter takes the `default` option, and Esc the last."""

    widest = 440
    leads = True  # its default option is the next step, and so stands out
    aside = False
    closes_on_press = False
    wants_text = False  # the player opened it to type, so even a phone's keyboard may come up
    copied = False  # something has been, while it was open

    def __init__(self, title: str, text: str, *options: Option, default: int = 0) -> None:
        self.title, self.text = title, text
        self.options, self.default = options, default
        self.aloud = ""  # for a screen reader, what the fields show
        self.problem = ""
        self.number = 0

    def fields(self) -> Sequence[Block]:
        return ()

    def answers(self, buttons: tuple[Button, ...]) -> Sequence[Block]:
        """Lays out the options' buttons."""
        return [Actions(buttons, align=Align.RIGHT)]

    def keeps(self, name: str) -> Callable[[object], None]:
        """What a control calls to keep its value in this attribute."""
        return partial(setattr, self, name)

    def press(self, pointer: Pointer) -> None: ...

    def option_for(self, key: str) -> Option | None:
        usual = {"Enter": self.default, "Space": self.default, "Escape": -1}
        if key in usual:
            return self.options[usual[key]]
        return next((option for option in self.options if option.key == key), None)

    def requester(
        self,
        choose: Callable[[Option], object],
        idle: Collection[Command],
        with_keys: bool,
        upright: bool,
    ) -> Requester:
        buttons = tuple(
            Button(
                f"option{at}",
                option.label,
                partial(choose, option),
                option.command not in idle,
                primary=at == self.default and self.leads,
                note=key_name(option.key) if with_keys else "",
                needs_gesture=option.command in NEED_GESTURE,
            )
            for at, option in enumerate(self.options)
        )
        body = column(
            Text(self.text) if self.text else None,
            *self.fields(),
            Text(self.problem, Style.ALARM) if self.problem else None,
            *self.answers(buttons),
        )
        kinds = (Field, Choice) if with_keys or self.wants_text else (Choice,)
        first = next((b.key for b in walk(body) if isinstance(b, kinds)), None)
        focus = first or f"option{self.default}"
        return Requester(
            self.number,
            self.title,
            body,
            focus,
            self.widest,
            self.aside,
            upright and not self.aside,
        )


class QuestionForm(Form):
    """Asks a flow's question."""

    def __init__(self, question: Question, reply: Callable[[Reply], object]) -> None:
        def answer(word: str) -> None:
            reply(Reply(word, self._typed))

        words = [answer.word for answer in question.answers]
        keys = {"yes": "Y", "no": "N", "cancel": "Escape"}
        options = [
            Option(label, partial(answer, w), keys.get(w, "")) for w, label in question.answers
        ]
        super().__init__(
            question.title, question.text, *options, default=words.index(question.safe)
        )
        self._blank = question.blank
        self._typed = question.blank.offered if question.blank else ""

    def fields(self) -> Sequence[Block]:
        if not (blank := self._blank):
            return ()

        def typed(text: str) -> None:
            if not text.isspace():  # a Space still held from the last move erases nothing
                self._typed = text[: blank.longest]

        return [labelled(Field("blank", blank.label, self._typed, typed, blank.placeholder))]


def labelled(control: Choice | Field) -> Block:
    return row(Text(control.label, Style.QUIET), control, shares=(1, 3))


def notice(title: str, text: str) -> Form:
    return Form(title, text, Option(tr("OK")))
