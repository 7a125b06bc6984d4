from blacktable.language import Riddle

KEEPER = Riddle(
    riddle="A man turns off the light and goes to bed. In the morning he reads the news and kills himself.",
    solution="The man was a lighthouse keeper. He turned off the lighthouse lamp by mistake, and that night "
    "a ship hit the rocks and sank. When he read that everyone had drowned, he could not bear the guilt.",
    insights=("The man was a lighthouse keeper.", "A ship sank because the light was off."),
    facts=(
        "The man worked in a lighthouse.",
        "The man lived by the sea.",
        "The man lived alone.",
        "The light was the lamp of the lighthouse.",
        "The man turned off the light by mistake.",
        "A ship hit the rocks in the night.",
        "Many people drowned.",
        "The news was about a shipwreck.",
        "The man felt guilty.",
        "The man committed suicide.",
        "The man is dead.",
        "Nobody was murdered.",
        "Nothing supernatural happened.",
    ),
    false_assumptions=("The light was a bedroom lamp.",),
    dead_ends=(
        "The man had lost his money.",
        "The man was blind.",
        "The man's wife had died.",
        "A bomb was wired to the switch.",
        "The man was a criminal.",
    ),
    irrelevant=("The man's age", "The weather", "The name of the newspaper"),
)
BARE = Riddle(KEEPER.riddle, KEEPER.solution)
THEORY = (
    "He was a lighthouse keeper, and with the light off a ship hit the rocks and sank, so he felt guilty."
)
# With no insights to go by, the Master wants most of the solution.
RETELLING = (
    "He was a lighthouse keeper who turned off the lamp by mistake. A ship hit the rocks and sank, people "
    "drowned, and the guilt was too much."
)
WRONG_THEORY = "He had put all his money into shares, and read that the market had crashed overnight."


def play(ask, riddle, *questions):
    """The answers to questions asked one after another."""
    history, answers = [], []
    for question in questions:
        answers.append(ask(riddle, history, question))
        history.append(answers[-1].exchange(question))
    return answers
