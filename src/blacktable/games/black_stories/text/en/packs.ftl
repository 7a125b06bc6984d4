## A pack's columns: the name, other headers that mean it, the words for its choices, and the template's cell

deck-stories = Stories
    .also = Black Stories, Riddles

pack-title = Title
    .also = Name, Heading, Headline, Story title, Story name, Card, Card title, Card name, Titles, Story
    .example = The Last Train
pack-riddle = Riddle
    .also = Puzzle, Question, Mystery, Scenario, Situation, Prompt, Premise, Teaser, Front, Riddle text, Text, Description, Story, Riddles
    .example = A woman misses her train on purpose, and thanks the man who stole her ticket.
pack-solution = Solution
    .also = Answer, Explanation, Resolution, Reveal, Back, Solution text, Full story, Story, Solutions, Answers
    .example = She saw her husband put a bomb in her suitcase. The thief took the suitcase too.
pack-origin = Origin
    .film = film, movie
    .original = original, own
    .folk = folk, folk tale, traditional
pack-film = Film
    .also = Movie, Film title
pack-year = Year
pack-difficulty = Difficulty
    .also = Level, Difficulty level
    .easy = easy, simple
    .medium = medium, normal, moderate
    .hard = hard, difficult
    .example = easy
pack-warnings = Warnings
    .also = Warning, Content warnings, Content warning
    .child = child, children, harm to children
    .animal = animal, animals, harm to animals
    .example = murder
pack-picture = Icon
pack-pictograms = Pictograms
pack-hints = Hints
    .also = Hint, Clues, Clue, Tips, Tip
    .example = The thief took more than the ticket.
pack-insights = Insights
    .also = Insight, Key points
    .example = There was a bomb in her suitcase.
pack-facts = Facts
    .also = Fact
    .example = Her husband wanted her dead.
pack-false_assumptions = False assumptions
    .also = False assumption
pack-dead_ends = Dead ends
    .also = Dead end
pack-irrelevant = Irrelevant

## The editor for house rules

option-wheel-kind = Field
    .value = { WORD($value, of: "kind") }
option-wheel-red = Red number
option-numbers-face = Card
    .value = { $value ->
        [garlic] Garlic
       *[other] { $value }
    }
option-numbers-copies = Copies
pack-language = Language
pack-captions = Captions
