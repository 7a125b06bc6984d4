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
    .help = CSV, TSV, XLSX or JSON. Add any pictures too, or send all as a ZIP.
pack-template = A template to fill in:
pack-paste = Or paste cells from a spreadsheet, with their header row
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
