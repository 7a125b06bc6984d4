"""A table with no server, store or event loop: commands go to a draft, and the draft becomes the table."""

import pytest

from blacktable.tables.commands import dispatch, kinds, people, undo
from blacktable.tables.model import journal
from blacktable.tables.model.draft import Draft, Outcome
from blacktable.tables.model.record import unpack
from blacktable.tables.refusals import Refusal

ANN, BOB, CEM = range(3)


def refused(code):
    return pytest.raises(Refusal, check=lambda refusal: refusal.code == code)


class Drafts:
    """People get their ids in the order of `names`, and their names are their tokens."""

    def __init__(self, game="parlour", names=("Ann", "Bob"), start=True, **options):
        first = people.host_table(game, options, names[0], names[0], "player")
        self.snapshot, _ = first.finish()
        self.entries, self._matches = [first.entry], {}
        for name in names[1:]:
            self.join(name)
        if start:
            self.do(ANN, kinds.Start)

    @property
    def record(self):
        return self.snapshot.record

    def change(self, edit):
        draft = Draft(self.snapshot)
        outcome = edit(draft) or Outcome()
        if outcome.rewind_to is not None:
            undo.rewind(draft, outcome.rewind_to, self._matches[outcome.rewind_to].clone())
        self.snapshot, commit = draft.finish(outcome.private)
        assert unpack(commit.record) == self.record, "what is stored is what is served"
        self._matches[commit.revision] = self.snapshot.match
        self.entries.append(draft.entry)
        return outcome

    def join(self, name, role="player"):
        self.change(lambda draft: people.admit(draft, name, name, role, most=9))
        return self.record.holder(name).id

    def do(self, person, kind, /, *fields, here=(), **named):
        return self.change(lambda draft: dispatch.apply(draft, person, kind("key", *fields, **named), here))

    def move(self, person, verb, **fields):
        prompt = self.snapshot.prompt(self.record.require(person).seat)
        return self.do(person, kinds.Play, prompt.id, {"verb": verb, **fields})

    def log(self, person=None):
        reader = self.record.person(person)
        return journal.lines(self.entries, *((reader.seat, reader.offset) if reader else (None, 0)))

    def versions(self):
        return [self.record.version_for(reader) for reader in (*self.record.people, None)]
