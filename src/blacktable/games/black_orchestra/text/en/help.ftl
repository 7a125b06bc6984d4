## Why not

why-no-actions = No actions are left.
why-watched = Bormann is watching: no Conspire this turn.
why-once = Only once a turn.
why-no-card = No card in hand can be played now.
why-no-plot = No plot is in hand.
why-not-ready = No plot in hand has all that it requires.
why-no-tile = There is no tile here.
why-face-up = The tile here is face up already.
why-face-down = Search first, to turn up the tile.
why-alone = No other conspirator is here.
why-nothing-to-give = You have nothing that they have room for.
why-nothing-to-take = They have nothing that you have room for.
why-no-prisoner = Nobody is in prison.
why-not-at-hq = Go to Gestapo HQ to ask for a release.
why-extreme = Not at Extreme Suspicion.
why-no-delivery = Nothing can be delivered here.
why-tile-first = This space's own tile must be taken first.
why-unwelcome = You can deliver here{ WORD($only, of: "only") }.
why-lacks-item = { $item ->
        [any] You carry no item.
       *[other] This space wants { WORD($item, of: "name") }.
    }
why-silenced = This ability is gone for good.
why-not-positive = An ability works from Positive Motivation up.
why-muted = Goebbels was here: no ability this turn.
why-nobody-free = No other conspirator is free.
why-none-hidden = No tile is face down.
why-no-suspects = Everyone is at Low Suspicion.
why-no-item = You carry no item.
why-no-events = This deck has no events left.
why-no-discards = Nothing of the kind has been discarded.
why-no-tiles = No open space has a tile.
why-no-deputies = No deputy is left.
why-not-there = Only { WORD($first, of: "at") }.
why-elsewhere = Only { WORD($first, of: "at") } or { WORD($second, of: "at") }.
why-ongoing = It works for as long as you hold it.
why-reaction = You will be asked when its moment comes.

## Before ending a turn

warn-extreme = { $soon ->
        [true] { WORD($name, of: "name") } is at Extreme Suspicion: the next raid means arrest, and one may come soon.
       *[false] { WORD($name, of: "name") } is at Extreme Suspicion: the next raid means arrest, though this deck holds none.
    }
warn-papers = Keeping these Restricted cards through a raid would put { WORD($name, of: "name") } at Extreme.
warn-leader = If { WORD($leader, of: "name") } is still here when { WORD($name, of: "name") }'s next turn starts: { WORD($leader, of: "penalty") }
warn-no-events = No event is left: when the next is due, the game is lost.
