ui-stage = The Location and the Danger
ui-seats = Seats, in the order of play
ui-passed = has passed
ui-telling = is telling
ui-is-telling = { SEAT($seat) } is telling…
ui-your-turn = Your turn to tell…
ui-below = { $count ->
    [one] 1 more telling below
   *[other] { $count } more tellings below
}
ui-column = { $count ->
        [0] { $name }: story so far. No card in this chapter.
       *[other] { $name }: story so far. In this chapter, { $cards }.
    }
ui-untold = Nothing has been told yet.
ui-whole-story = All of it
ui-speaking = { SEAT($seat) } is telling aloud…
ui-you-speak = You are telling aloud…
ui-mended = mended
ui-last-told = Last told of { $name }
ui-about = About { $name }
ui-not-yet = No card yet for { $name }

ui-aim =
    .god = Only one of the seven will live. Your secret Destiny names the two you want it to be.
    .fate = You are Fate: after each chapter you choose who dies. You win if no God favoured the survivor.
ui-pick-card = Tap a card, then a Character.
ui-call = Fate is about to kill someone. To interject is to play one more card first.
ui-pick-character = { $card }: now pick a Character.
ui-pick-victim = Tap a Character to recall their story, and to choose them.
ui-interrupted = { SEAT($seat) } is interjecting: one at a time. Your draft is safe.
ui-change =
    .card = { $name }: pick another card
    .character = { $name }: pick another Character
ui-write =
    .open = How does the story begin?
    .tell = What happens to { $name }?
    .kill = How does { $name } die?
ui-kill = Kill { $name }
ui-changed =
    .tell = Tell this of { $name }?
    .kill = Kill { $name }?
    .why = You began these words for { $other }, but now { $name } is picked.
    .go = Tell it of { $name }
ui-outcome = Fate is a bot, and can't hear you. When you have finished: how did it go for { $name }?
ui-interject = Interject?
    .cost = You draw a reserve card, and must play a card at once. { $left ->
        [0] It is your last for the whole game.
       *[other] That leaves you { $left } for the whole game.
    }
    .draw = Draw and interject
ui-suggest = Suggest a line
ui-suggest-other = The opposite
ui-no-suggestion = No suggestion came. Try again.

ui-destiny = Destiny
ui-destiny-aim = You win if your first lives to the end; or your second, if it is nobody's first. Don't let it show.
ui-first = First
ui-second = Second
ui-lives = { $name }, No. { $position }, lives

ui-book = The book
ui-read-book = Read the book
ui-download-html = Download
ui-mend = Mend this telling
ui-write-down = Write down what you told
ui-mend-any = Mend your tellings
ui-caption = What did you tell?
ui-save = Save
ui-restore = Go back to the first wording
ui-remove = Remove the text
ui-text-lost = What stands there now will be lost.
