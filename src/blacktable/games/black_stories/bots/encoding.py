"""The table as numbers, for reinforcement learning. Riddles, questions and hints are left out."""

from collections.abc import Iterable
from typing import get_args

from blacktable.agents import Encoding, Features

from ..model.options import FIELDS, NUMBER_CARDS, Face, StoryKind
from ..model.state import Standing, Verdict, Vote
from ..presentation.view import Phase, View
from ..rules.story_prompts import MOST_QUESTIONS

MOST_CHIPS = 100
MOST_CLUES = 5
FACES = get_args(Face)


class StoriesEncoding(Encoding[View]):
    def values(self) -> Iterable[object]:
        return [
            *FACES,
            *get_args(Verdict),
            "puppet",
            "in_person",
            *range(MOST_QUESTIONS + 1),
        ]

    def unused_verbs(self) -> tuple[str, ...]:
        """These are about words, or about people who are away."""
        return "abstain", "decline", "interpret", "own_card", "recite", "withdraw"

    def describe(self, view: View, features: Features) -> None:
        features.one_of("phase", view.phase, get_args(Phase))
        features.number("turn", view.turn, view.options.rounds * self.seats)
        features.one_of("spinner", view.spinner, range(self.seats))
        features.one_of("knife", view.knife, range(FIELDS))
        features.number("due", view.loan.due if view.loan else 0, 10)
        for seat, purse in enumerate(view.purses):
            features.number(f"seat {seat} chips", purse.chips, MOST_CHIPS)
            features.number(f"seat {seat} debt", purse.debt, MOST_CHIPS)
        self._bet(view, features)
        self._case(view, features)

    def _bet(self, view: View, features: Features) -> None:
        bet = view.bet
        features.number("pot", bet.pot if bet else 0, NUMBER_CARDS * 2)
        features.one_of("betting", bet and bet.seat, range(self.seats))
        features.counts("stack", view.stack.unplaced if view.stack else (), FACES, NUMBER_CARDS)
        under = [card for _, card in sorted(view.stack.placed.items())] if view.stack else []
        for place in range(3):
            features.counts(f"under the stack {place}", under[place : place + 1], FACES)
        for seat in range(self.seats):
            features.one_of(f"seat {seat}", bet and bet.standings[seat], get_args(Standing))
            features.one_of(f"seat {seat} total", view.totals[seat] if bet else None, range(14))
            features.counts(f"seat {seat} hand", bet.hands[seat] if bet else (), FACES, 4)

    def _case(self, view: View, features: Features) -> None:
        case = view.case
        questions = case.questions if case else []
        features.one_of("story", case and case.kind, get_args(StoryKind))
        features.one_of("master", case and case.master, range(self.seats + 1))
        features.number("stuck", bool(case and case.stuck))
        features.number("hints", len(case.hints) if case else 0, MOST_CLUES)
        features.counts("answers", (q.verdict for q in questions), [None, *get_args(Verdict)], MOST_QUESTIONS)
        features.counts("asked by", (q.seat for q in questions), range(self.seats), MOST_QUESTIONS)
        features.counts(
            "found by", (f.seat for f in case.findings) if case else (), range(self.seats), MOST_CLUES
        )
        for vote in get_args(Vote):
            voters = [ballot.seat for ballot in case.ballots if ballot.vote == vote] if case else []
            features.counts(f"{vote} by", voters, range(self.seats))
