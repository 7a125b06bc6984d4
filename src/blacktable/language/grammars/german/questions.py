"""What a bot guesser asks in German. {who:accusative} and {who:dative} put a name in its case."""

from functools import lru_cache

from ..claim import Words, sentences
from ..phrasebook import Phrasebook
from .clauses import VERBS, Tag, tagged
from .people import declined, is_person, nominative, noun_phrases, people
from .words import listed, tokens

OPENINGS = (
    "Stirbt jemand?",
    "Ist noch jemand anderes beteiligt?",
    "Geht es um ein Verbrechen?",
    "Ist der Ort wichtig?",
    "Hat {who} einen Fehler gemacht?",
    "Ist vorher etwas passiert, das alles erklärt?",
    "Geht es um Geld?",
    "Geht es um Liebe?",
    "Ist es wichtig, welchen Beruf {who} hat?",
    "Hat {who} eine Krankheit oder eine Behinderung?",
    "Kommt ein Tier vor?",
    "Geschieht etwas Übernatürliches?",
    "Wurde jemand getäuscht?",
    "Hatte {who} Angst?",
    "Ist die Uhrzeit wichtig?",
    "Ist das Wetter wichtig?",
)
AFTER_YES = {
    "Stirbt jemand?": ("War es Mord?", "Stirbt {who}?", "Gibt es mehrere Tote?"),
    "War es Mord?": (
        "Ist {who} der Täter?",
        "Kannte das Opfer den Täter?",
        "Wurde eine Waffe benutzt?",
        "War der Mord geplant?",
    ),
    "Wurde eine Waffe benutzt?": ("Wurde jemand erschossen?", "Wurde jemand erstochen?"),
    "War der Mord geplant?": ("War es Rache?", "Ging es dem Täter um Geld?"),
    "War es ein Unfall?": ("Ist jemand gestürzt?", "Ist jemand ertrunken?", "War ein Fahrzeug beteiligt?"),
    "War es Selbstmord?": ("Hatte {who} Schuldgefühle?", "Hatte {who} gerade etwas erfahren?"),
    "Ist noch jemand anderes beteiligt?": ("Ist ein Verwandter beteiligt?", "Ist die Polizei beteiligt?"),
    "Geht es um ein Verbrechen?": (
        "Ist {who} kriminell?",
        "Wurde etwas gestohlen?",
        "Versteckt jemand Beweise?",
    ),
    "Ist der Ort wichtig?": ("Spielt es drinnen?", "Spielt es in einem Fahrzeug?"),
    "Hat {who} einen Fehler gemacht?": ("Hat {who} etwas vergessen?", "Hat {who} etwas missverstanden?"),
    "Geht es um Geld?": ("Geht es um eine Erbschaft?", "Geht es um eine Versicherung?"),
    "Geht es um Liebe?": ("Hatte jemand eine Affäre?", "War jemand eifersüchtig?"),
    "Hat {who} eine Krankheit oder eine Behinderung?": (
        "Ist {who} blind?",
        "Ist {who} taub?",
        "Ist {who} todkrank?",
    ),
    "Wurde jemand getäuscht?": ("Wurde {who} getäuscht?", "Gibt sich jemand für einen anderen aus?"),
}
AFTER_NO = {
    "Stirbt jemand?": ("Ist jemand in Gefahr?",),
    "War es Mord?": ("War es ein Unfall?",),
    "War es ein Unfall?": ("War es Selbstmord?",),
    "War es Selbstmord?": ("War es ein natürlicher Tod?",),
    "Wurde eine Waffe benutzt?": ("Wurde jemand vergiftet?", "Wurde jemand erwürgt?"),
    "Hat {who} einen Fehler gemacht?": ("Hat {who} das alles geplant?",),
}
ABOUT_A_THING = {
    "Ist an {thing:dative} etwas ungewöhnlich?": (
        "Hat jemand {thing:accusative} manipuliert?",
        "Wurde {thing} mit etwas anderem verwechselt?",
    ),
    "Hat {thing} Schaden angerichtet?": (
        "Hat {thing} {who:dative} geschadet?",
        "War der Schaden durch {thing:accusative} beabsichtigt?",
    ),
    "Hat {who} durch {thing:accusative} etwas erfahren?": (
        "Hat {thing} {who:accusative} vor einer Gefahr gewarnt?",
    ),
    "War {thing} Teil eines Plans?": ("Hat {who} den Plan mit {thing:dative} gefasst?",),
}
ABOUT_A_PERSON = {
    "Hatte {other} böse Absichten?": ("Wollte {other} {who:dative} etwas antun?",),
    "Hat {other} etwas verheimlicht?": (
        "War {other} in Wahrheit jemand anderes?",
        "Hat {other} {who:accusative} belogen?",
    ),
}
_VAGUE = listed(
    "moment augenblick minute stunde tag nacht morgen abend woche monat jahr ende zeit weg weile rest grund "
    "ding sache teil art seite leben tod plan gefahr schaden unfall fehler verbrechen idee mal ort täter"
)


class Name(str):
    """Such as "der Nachbar". Formatting it with a case declines it."""

    __slots__ = ()

    def __format__(self, case: str) -> str:
        words = tuple(self.lower().split())
        *first, noun = declined(words, "dative" if case == "dative" else "accusative") if case else words
        return " ".join((*first, noun.capitalize()))


def _name(words: Words) -> Name:
    return Name(f"{words[0]} {words[-1].capitalize()}")


def _things(text: str) -> list[str]:
    """In the singular, as the questions about them are."""
    found = (phrase for sentence in sentences(text) for phrase in noun_phrases(tokens(sentence)))
    single = (each for each in found if not is_person(each) and each.head.text == each.head.lemma.lower())
    names = (nominative(each) for each in single if not each.is_plural)
    return list(dict.fromkeys(_name(name) for name in names if name and name[-1] not in _VAGUE))


@lru_cache(maxsize=4096)
def _words(text: str) -> Words:
    words = (word for sentence in sentences(text) for word in tagged(tokens(sentence)))
    telling = (Tag.ADJECTIVE, Tag.NOUN, Tag.VERB, Tag.OTHER)
    return tuple("important" if w.text == "wichtig" else w.name for w in words if w.tag in telling and w.name)


def _is_closed(question: str) -> bool:
    words = tagged(tokens(question))
    return len(words) >= 2 and words[0].tag in VERBS


PHRASEBOOK = Phrasebook(
    name="German",
    openings=OPENINGS,
    after_yes=AFTER_YES,
    after_no=AFTER_NO,
    about_a_thing=ABOUT_A_THING,
    about_a_person=ABOUT_A_PERSON,
    does_it_matter="Ist {thing} wichtig?",
    is_this_it="Ist es das?",
    somebody=Name("die Hauptperson"),
    people=lambda text: [_name(each.words) for each in people(text) if each.pronoun != "they"],
    things=_things,
    words=_words,
    is_closed=_is_closed,
)
