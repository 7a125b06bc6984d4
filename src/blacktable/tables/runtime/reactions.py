"""Reactions: everyone who is at the table sees one for a moment, and nothing stores it."""

from ..model.snapshot import Snapshot, encode
from ..refusals import Refusal
from .notices import Reacted
from .services import Services
from .subscribers import Subscribers


def react(services: Services, snapshot: Snapshot, subscribers: Subscribers, reacted: Reacted) -> None:
    record = snapshot.record
    prompt = snapshot.prompt(record.require(reacted.person).seat)
    if not record.reactions:
        raise Refusal("not_now", "reactions")
    if prompt and prompt.silent:
        raise Refusal("silent")
    services.rates.reactions.spend((record.code, reacted.person))
    show(subscribers, reacted)
    if services.store.shared:
        services.store.publish(record.code, encode(reacted))


def show(subscribers: Subscribers, reacted: Reacted) -> None:
    for subscriber in subscribers:
        if not subscriber.hidden:
            subscriber.send(subscriber.encoder.reaction(reacted.person, reacted.reaction))
