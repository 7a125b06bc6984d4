close = Close
send = Send
hold-to-read = Hold to read
hold-to-read-keys = Press to uncover, and again to cover.
less = Less: { $what }
more = More: { $what }
left-to-share = { $count ->
        [0] All shared out
       *[other] { $count } left to share
    }
characters-left = { $count } left
choose-some = Choose { $min } to { $max }
choose-exactly = Choose { $max }
yes = Yes
no = No
none = None
you = you
bot = bot
away = away
awaited = to move
face-down = Face-down card
just-changed = That changed just as you tapped, so nothing was done.
