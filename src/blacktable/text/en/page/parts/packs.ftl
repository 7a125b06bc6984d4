## Decks

pack-cards = Cards
pack-ours = Blacktable's own
pack-count = { $cards ->
        [one] 1 card
       *[other] { $cards } cards
    }
pack-alone = { $name }: { pack-count }
pack-mixed = { $name }: { pack-count }, mixed with Blacktable's own
pack-change = Change or print
pack-deck = Deck
pack-pick = Choose a file, or drop it here
    .help = A spreadsheet, CSV, JSON, YAML, Markdown or flashcards. Several files, or pictures, may come as a ZIP.
pack-template = A template to fill in:
pack-paste = Or paste cells from a spreadsheet, or text
pack-pasted = Pasted cards
pack-read = Read these cards
pack-reading = Reading…
pack-shelf = On the shelf
pack-back = Choose other cards
pack-more = Show more
pack-ignored = Columns left out: { $columns }.
pack-too-few = Too few to play alone, but they can be mixed in. { $detail }
pack-keep = Keep on the shelf
    .help = Every table of this server can then play them.
pack-mix = Mix them in
pack-replace = Play only these
pack-use-ours = Play these
pack-outputs = Print or export
pack-print = Print on { $paper }
pack-closed = That would show the solutions, so only the server's owner can do it.
pack-limit = A pack may have { $megabytes } MB.
pack-unreadable = Give the files themselves, not their folder.
pack-held = At this table: { $name }
pack-columns = Columns
    .guessed = Columns: please check our guess
pack-column = Column { $number }
pack-leave-out = Leave out
pack-has-header = The first row names the columns
pack-encoding = Encoding
    .help = Try another if letters look wrong.
    .unknown = Choose one
pack-skipped = { $count ->
        [one] 1 row is no card, and is left out:
       *[other] { $count } rows are no cards, and are left out:
    }
pack-notes = How it was read
pack-and-more = And { $count } more.
