title = Mekhane
tagline = Seven strangers, six deaths. Tell the story, and bend it to save your own.
themes = Horror, and deaths that the players describe
shortcut-god = Be a God among bots
shortcut-fate = Be Fate among bots

## Options

option-fate = Fate
    .help = Who tells the deaths. A rematch passes the role clockwise.
option-telling = Telling
    .help = Either way, any turn may be typed or said aloud. At a speaking table Fate closes the last call.
    .typed = We type
    .spoken = We speak
option-last_call = Seconds for the last call
    .help = At a typing table, silence for this long is a pass.
option-destinies = Destiny cards
    .help = Seven pairs of a first and a second position.
note-fate-cannot-win = With seven or eight seats Fate cannot win: every Character is some God's favourite.

## Prompts

ask-open =
    .you = Open the story: who are these people, how did they come here, and what threatens them?
    .wait = { SEAT($who) } is opening the story.
ask-tell =
    .you = Play a card under a living Character, and tell what happens.
    .wait = { SEAT($who) } is telling.
ask-gap =
    .you = Give a card to each Character whom the Gods left out.
    .wait = { SEAT($who) }, as Fate, is telling of those left out.
ask-interject =
    .you = You may interject, at the cost of a reserve card.
ask-interjection =
    .you = You have the floor. Play any card from your hand.
    .wait = { SEAT($who) } is interjecting.
ask-last-call =
    .you = Last call before the death: interject, or pass.
    .wait = Last call: waiting for { SEAT($who) }.
ask-close =
    .you = Last call. Close it when the Gods have had their say.
    .wait = Last call, until { SEAT($who) } closes it.
status-ending = The story is told. The Destinies are being shown.
ask-kill =
    .you = Choose who dies, and tell how.
    .wait = { SEAT($who) }, as Fate, is choosing who dies.
ask-finish =
    .you = Tell it aloud now, and then finish.
    .wait = { SEAT($who) } is telling aloud.
ask-pass-shared =
    .you = Last call. Ask the Gods on this device whether anyone interjects.
ask-caption =
    .you = You may mend what you have told.

## Offers

verb-open = Open the story
verb-tell = Tell
verb-interject = Interject
verb-pass = Pass
verb-close = Close the call
verb-kill = Tell a death
verb-speak = Tell it aloud
verb-finish = I have finished
verb-pass_shared = Nobody on this device interjects
verb-share = Say who shares this device
verb-caption = Mend a telling
field-card = Card
    .value = { WORD($value, of: "tales") }
field-character = Character
    .value = No. { $value }
field-text = Your telling (it may stay empty)
field-outcome = How did it go?
    .value = { $value ->
        [well] Well
        [badly] Badly
        [neither] Neither
       *[unsaid] Don't say
    }
field-seats = Seats
    .value = { SEAT($value) }
field-telling = Turn
    .value = Passage { $value }

## Events

fate-chosen = { SEAT($seat) } is Fate.
stage-set = { WORD($location, of: "locations") }. { WORD($danger, of: "dangers") }. Here are { WORD($cast, of: "characters") }.
dealt = You hold { WORD($cards, of: "tales") }.
drew = You draw { WORD($cards, of: "tales") }.
opened = { $aloud ->
        [true] { SEAT($seat) } opens the story.
       *[false] { SEAT($seat) } opens the story: { $text }
    }
    .log = { SEAT($seat) } opens the story.
chapter-begins = Chapter { $chapter }.
told = { $aloud ->
        [true] { SEAT($seat) } plays { WORD($card, of: "tales") } on { WORD($who, of: "characters") }.
       *[false] { SEAT($seat) } plays { WORD($card, of: "tales") } on { WORD($who, of: "characters") }: { $text }
    }
    .log = { SEAT($seat) } plays { WORD($card, of: "tales") } on { WORD($who, of: "characters") }.
speaks = { SEAT($seat) } is telling aloud.
finished = { $outcome ->
        [well] { SEAT($seat) } has finished: it went well.
        [badly] { SEAT($seat) } has finished: it went badly.
       *[other] { SEAT($seat) } has finished.
    }
named = Fate names { WORD($who, of: "characters") }.
passed-shared = { SEAT($seat) } passes for { SEAT($gods) }, on the same device.
interjects = { SEAT($seat) } interjects, with { $left } left in reserve.
fate-draws = { $count ->
        [one] Fate draws a card for the one who was left out.
       *[other] Fate draws { $count } cards for those left out.
    }
call-closed = { SEAT($seat) } closes the last call.
died = { $aloud ->
        [true] { WORD($who, of: "characters") } dies.
       *[false] { WORD($who, of: "characters") } dies. { $text }
    }
    .log = { WORD($who, of: "characters") } dies.
survived = { WORD($who, of: "characters") }, at position { $position }, is the one who lives.
destiny-shown = The Destiny of { SEAT($seat) }: { $first } first, { $second } second.
won = { $by ->
        [first] { SEAT($seat) } wins: the survivor was their first choice.
        [second] { SEAT($seat) } wins: the survivor was their second choice.
       *[fate] No God named the survivor, so { SEAT($seat) } wins as Fate.
    }
captioned = { SEAT($seat) } mends a telling.

## The coach

why-open = Name each of the seven, so that the Gods have something to work with.
why-gap = Fate takes no side: let the card mean for { WORD($who, of: "characters") } what it seems to mean.
why-kill = As the story has gone, the death of { WORD($who, of: "characters") } would follow from it.
why-close = Nobody seems to have more to say.
why-finish = Finish once you have said what happens.
why-wait = Keep your reserve for the last call, when you can see who is in danger.
why-interject = One more card now could change who dies.
why-pass = A reserve card would do more for you later than now.
why-help = { WORD($who, of: "characters") } is one of yours, and could use some good fortune.
why-harm = The worse things look for { WORD($who, of: "characters") }, the safer your own are.
why-feint = A kindness to { WORD($who, of: "characters") } costs little now, and hides whom you favour.
why-disown = { WORD($who, of: "characters") } is safe enough to take a knock, and then nobody will think that you care.
why-bluff = Yours are dead, but nobody knows that. Keep them guessing with { WORD($who, of: "characters") }.

## The table and the book

role-fate = Fate
role-god = God
chapter = Chapter { $chapter }
chapter-of = Chapter { $chapter } of 6
prologue = Prologue
epilogue = Epilogue
dead = dead
reserve-left = { $count } in reserve
your-hand = Your hand
your-destiny = Your Destiny
destiny-names = First { $first }, then { $second }
story-so-far = The story so far
book-language = en
book-title = { $place } and { $within }
book-destiny = { SEAT($seat) } chose { $first }, then { $second }.
book-by = Told by { SEAT($gods) }, with { SEAT($fate) } as Fate
book-cast = The seven
book-wish = Secret wish: { $wish }
book-play = { $name }: { $card }
credit = { $how ->
        [aloud] told aloud by { SEAT($seat) }
        [wordless] played by { SEAT($seat) }, with nothing written down
        [caption] played by { SEAT($seat) }, with a caption
       *[written] told by { SEAT($seat) }
    }
credit-interjection = Interjection
credit-outcome = { $outcome ->
        [well] it went well
       *[badly] it went badly
    }
book-death = The death of { $name }
book-unfinished = The tale is still being told.
book-destinies = The Destinies
book-colophon = A tale from a game of Mekhane, played on Blacktable. The pictures use icons from game-icons.net (CC BY 3.0).
setup-destinies = Each of 1 to 7 must be first on one Destiny card and second on another.
