### The labels of the page.

## Round the board

ui-show = Show
ui-tab-map = Map
ui-tab-team = Team
ui-tab-plots = Plots
ui-tab-decks = Events
ui-title-stage = Events by stage
ui-title-tracks = Tracks and leaders
ui-title-discards = Discards
ui-title-places = All places
ui-continue = Continue
ui-not-loaded = Part of the board could not be loaded.

## The map

ui-map = Map of Europe. Arrow keys lead from place to place.
ui-berlin = BERLIN · all one step apart
ui-map-train-station = Station
ui-map-ministry = Ministry of Propaganda
ui-all-berlin = all of Berlin
ui-zoom-in = Zoom in
ui-zoom-out = Zoom out
ui-zoom-all = Show all that is open
ui-opens = Opens in stage { $stage }
ui-closed = Closed for good
ui-fortified = Fortified
ui-tile-down = Face-down tile
ui-tile-up = Tile: { $item }
ui-present = Here: { $names }
ui-links = Leads to { $names }.
ui-steps = { $steps ->
        [1] 1 action
       *[other] { $steps } actions
    }
ui-go = Go there: { ui-steps }
ui-go-short = Go
ui-too-far = Too far: it takes { ui-steps }, and you have { $actions }.
ui-passing = The way leads through { $name }.

## Conspirators

ui-team = Conspirators
ui-choosing-help = A conspirator’s ability works only once his Motivation has risen to { motivation-2 }.
ui-motivation = Motivation
ui-suspicion = Suspicion
ui-motivation-0 = Holds only 2 cards.
ui-motivation-1 = Holds a full hand.
ui-motivation-2 = The ability works.
ui-motivation-3 = May attempt plots.
ui-motivation-4 = May attempt even the plots that need zeal.
ui-resists = In prison, resists on
ui-detected-by = { $eagles ->
        [1] 1 eagle detects a plot.
       *[other] { $eagles } eagles detect a plot.
    }
ui-extreme = Arrested at the next raid.
ui-ability-off = not in effect
ui-holds = { $name }’s cards and items
ui-room = Cards { $cards }/{ $hand } · Items { $items }/{ $bag }
ui-playable = can be played
ui-ask = Ask { $name }
ui-wish-bring = Bring me:
ui-requests = Requests to { $name }
ui-request-first = { $name } ({ $player }) asks:
ui-request-later = Then { $name } ({ $player }):
ui-replace = Replace your request
ui-replace-sure = You have already asked: “{ $old }”. That is withdrawn if you now ask: “{ $new }”.

## Cards and items

ui-kind-plot = Plot
ui-kind-restricted = Restricted
ui-kind-ordinary = Card
ui-timing-action = costs an action
ui-timing-free = free, on anyone’s turn
ui-timing-ongoing = works while held
ui-restricted-help = If you keep it through a raid, your Suspicion rises.
ui-play-this = Play this card
ui-drop = Discard this plot (1 action)
ui-drop-sure = { $name } goes to the discards, and it costs an action.
ui-item-help = Spend it on a plot that names it, or deliver it to lower Suspicion:
ui-deck = Deck
ui-discards = Discards
ui-deck-left = Cards in the conspirators’ deck: { $cards }.
ui-discarded-cards = Discarded cards, the latest first
ui-discarded-items = Discarded items
ui-lost-items = Items out of the game
ui-no-discards = Nothing has been discarded yet.

## A turn

ui-turn = The turn
ui-actions-left = { $actions ->
        [0] No actions
        [1] 1 action left
       *[other] { $actions } actions left
    }
ui-not-now = (not possible now; press to hear why)
ui-do-move = Move
ui-do-search = Search
ui-do-procure = Procure
ui-do-deliver = Deliver
ui-do-draw = Draw
ui-do-conspire = Conspire
ui-do-share = Share
ui-do-ability = Ability
ui-do-release = Release
ui-do-blend = Blend in
ui-do-end = End turn
ui-help-move = Each step along a line costs one action.
ui-help-search = Turn up the tile here.
ui-help-procure = Take the item that lies here.
ui-help-deliver = Give up the item that a place asks for, to lower Suspicion.
ui-help-draw = Take a card. It may be a plot.
ui-help-conspire = A gamble: each die costs an action.
ui-conspire-number = That many more actions
ui-conspire-target = Dissent +1. Three raise Motivation
ui-conspire-eagle = Suspicion +1 for everyone here
ui-help-share = Give a card or item to someone here, or take one.
ui-help-ability = Use your conspirator’s ability.
ui-help-release = At Gestapo HQ, roll a die to free a prisoner. On an eagle you are arrested; otherwise your Suspicion rises.
ui-help-blend = Vanish in the crowd: your Suspicion falls to Low, for free.
ui-help-end = An event follows, and the turn can no longer be taken back.
ui-end-title = End the turn?
ui-end-unused = { $actions ->
        [1] You still have 1 action. It will be lost.
       *[other] You still have { $actions } actions. They will be lost.
    }
ui-risk-title = Risk the whole game?
ui-last-free-release = { $name } is the last one free. An eagle (1 in 6) arrests him, and the game is lost.
ui-last-free-plot = { $name } is the last one free. If the plot is detected, the game is lost.
ui-last-free-raid = He is the last one free, so that would lose the game.
ui-do-attempt = Strike
ui-help-attempt = A plot is ready. See its chances.
ui-change = Choose again
ui-keep-all = None of them
ui-reorder = Reorder
ui-sooner = Put { $name } sooner
ui-roll = { $dice ->
        [1] Roll 1 die
       *[other] Roll { $dice } dice
    }
ui-face-blank = not rolled yet
ui-interrogation = { $name } is interrogated
ui-interrogation-alone = Only you see this card. Choose alone: the others will learn only what you gave up.
ui-impossible = not possible
ui-confess = Give this up

## Tracks and events

ui-support = Support
ui-dissent = Dissent
ui-leaders = Start a turn beside a leader, and he costs you
ui-support-help = The army’s support for Hitler. A plot needs this many targets. It never falls below { $floor }.
ui-dissent-help = Targets from Conspire rolls gather here. Every third one raises someone’s Motivation, or lowers Support. A raid empties the track.
ui-dice-help = These are a die’s six faces. { $dice } dice are free to roll.
ui-lives-now = Success now would save { $lives } million lives.
ui-stage = Stage { $stage }
ui-raid-chance = Raid { $chance }
ui-stage-summary = Stage { $stage }. Cards left: { $cards }. Raids still possible: { $raids }. Two cards of each stage are removed unseen.
ui-events-known = Known to come next, in order
ui-events-possible = May still come
ui-events-gone = Gone
ui-event-current = Current event
ui-event-key = key event
ui-event-yellow = yellow: a key event cancels it
ui-no-event = An event follows each turn. None has come yet.
ui-key-holds = key event in play, so yellow events are skipped.

## Plots

ui-plots = Plots in hand
ui-no-plots = Nobody holds a plot yet. Draw cards to find one: its chances will show here.
ui-missing = Still needed:
ui-wanted = Would help:
ui-ready = All that it requires is in place.
ui-too-few = It can be attempted, but needs { $needed } targets: find more dice, or lower Support.
ui-boosts = What to use
ui-boost-dice = { $dice ->
        [1] +1 die
       *[other] +{ $dice } dice
    }
ui-boost-cancels = cancels { $cancels } eagle
ui-boost-reroll = a reroll
ui-boost-spent = spent
ui-boost-after = after the roll
ui-boost-team = Whole team
ui-dice = Dice
ui-dice-count = { $dice ->
        [1] 1 die
       *[other] { $dice } dice
    }
ui-stakes = It takes { $needed } targets. { $limit ->
        [0] It will be detected, whatever the dice show.
        [1] 1 eagle detects it.
       *[other] { $limit } eagles detect it.
    }
ui-supposed = Supposing { $dice } more than you have chosen.
ui-odds-success = success
ui-odds-quiet = quiet failure
ui-odds-detected = detected
ui-strike = Attempt it with { ui-dice-count }
ui-still-spent = What is switched on is still spent.
ui-hopeless = This roll can’t succeed
ui-attempt = { $who } moves against { $target }
ui-meter-target = Targets: { $count } (needs { $goal })
ui-meter-eagle = Eagles: { $count } (detected at { $goal })
ui-verdict-success = { $card ->
        [abduction] { $target } is taken
       *[other] { $target } is dead
    }
    .detail = The plot has succeeded.
ui-verdict-quiet = { $target } lives
    .detail = Nobody has noticed. { $who } keeps the plot, and may try again.
ui-verdict-detected = Detected
    .detail = { $who } is arrested, the plot is lost, and the others lose heart.

## The end

ui-ending-killed = The conspiracy succeeded in stage { $stage }. The killing ends sooner than it did.
    .title = The plot has succeeded
ui-ending-prison = Every conspirator is in the Gestapo’s hands. Nobody is left to act.
    .title = The conspiracy is broken
ui-ending-documents = The Gestapo has found the conspiracy’s papers, and every name in them.
    .title = The conspiracy is uncovered
ui-ending-time = The war has run its course, and Hitler has outlived the conspiracy.
    .title = Time has run out
ui-lives = { $lives } million
ui-lives-saved = lives saved
ui-loss-cause = How it ended
ui-loss-course = How far you came
ui-loss-lasted = The conspiracy lasted { $turns ->
        [1] 1 turn
       *[other] { $turns } turns
    }, into stage { $stage } of 7.
ui-loss-attempts = { $count ->
        [0] It never came to an attempt on Hitler.
        [1] One attempt failed.
       *[other] { $count } attempts failed.
    }
ui-loss-near = With { $card }, { $who } was one target short.
ui-fates = Who they were
ui-remembrance = In history, every attempt failed. Of the nine men in this game, only Erich Kordt lived to see the war end.
ui-record = Won and played on this device
ui-record-all = All
ui-record-line = Won { $won } of { $played } on this device
