"""How a new screen or requester comes in. It takes input from the first moment."""

from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QVariantAnimation
from PySide6.QtWidgets import QGraphicsOpacityEffect, QWidget

_MILLISECONDS = 150


def fade_in(widget: QWidget, along: Callable[[float], object] | None = None) -> None:
    """`along` is told how far it has come, from 0 to 1."""
    effect, animation = QGraphicsOpacityEffect(widget), QVariantAnimation(widget)
    widget.setGraphicsEffect(effect)
    animation.setStartValue(0.0)
    animation.setEndValue(1.0)
    animation.setDuration(_MILLISECONDS)
    animation.setEasingCurve(QEasingCurve.Type.OutCubic)
    for follow in filter(None, (effect.setOpacity, along)):
        follow(0)
        animation.valueChanged.connect(follow)
    animation.finished.connect(effect.deleteLater)  # it would slow every later frame
    animation.start(QAbstractAnimation.DeletionPolicy.DeleteWhenStopped)
