"""The server's owner becomes a table's host."""

from ..model import names
from ..model.draft import Draft
from ..model.record import Person
from ..model.tokens import hashed
from . import people


def take_over(draft: Draft, name: str, token: str) -> None:
    """A newcomer gets no seat, and so sees what a spectator sees. A locked or full table admits them too."""
    record = draft.record
    if not record.knows(token):
        record.people.append(Person(record.next_person, names.person_name(record, name), (hashed(token),)))
        record.next_person += 1
    person = record.holder(token)
    # Or else whoever made the table could take it straight back.
    record.founder = person.id
    people.pass_host(draft, person)
