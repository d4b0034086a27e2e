"""`fourways new`: print a record with no moves, or a puzzle."""

import argparse

from fourways.cli.report import DONE
from fourways.core.deals import random_deal
from fourways.foursquare import Puzzle, write_puzzle
from fourways.foursquare.puzzle import USUAL_DIGITS, USUAL_SIZE
from fourways.ishido import ISHID_O_MATIC, Game, write_record
from fourways.ishido.rules import rules_named
from fourways.play.ishido.practice import problem
from fourways.play.modes import setup_for


def run(arguments: argparse.Namespace) -> int:
    deal = arguments.deal or random_deal()
    if arguments.practice:
        setup_for("ishido", vars(arguments))  # which refuses other options
        text = write_record(problem(arguments.practice))
    elif arguments.game == "ishido":
        rules, players = rules_named(arguments.rules or ISHID_O_MATIC.name), arguments.players or 1
        text = write_record(Game.from_deal(deal, rules=rules, players=players))
    else:
        size, digits = arguments.size or USUAL_SIZE, arguments.digits or USUAL_DIGITS
        text = write_puzzle(Puzzle.from_deal(deal, size=size, digits=digits, grade=arguments.grade))
    print(text, end="")
    return DONE
