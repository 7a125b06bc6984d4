title = Black Orchestra
tagline = Officers and civilians plot together to kill Hitler before the Gestapo finds them.
themes = Nazi rule, the Holocaust, interrogation and assassination

## Options

option-difficulty = Difficulty
    .help = Military Support starts at 2, 3 or 4, and never falls below that.
    .easy = Easy
    .standard = Standard
    .hard = Hard
option-conspirators = Conspirators
    .dealt = Dealt
    .chosen = Chosen in turn
option-first = Who starts
option-deputy_plots = Plots against deputies
    .help = A plot may be aimed at a deputy in your space. Two targets remove him.
option-shared_items = Shared items
    .help = A plotter may spend the items of conspirators in the same space.

## Prompts

ask-conspirator =
    .you = Choose your conspirator.
    .wait = Waiting for { SEAT($who) } to choose a conspirator.
ask-act =
    .you = { $actions ->
            [0] { WORD($name, of: "name") } has no actions left. End the turn when you are ready.
            [one] { WORD($name, of: "name") } has 1 action left.
           *[other] { WORD($name, of: "name") } has { $actions } actions left.
        }
    .wait = { SEAT($who) } is playing { WORD($name, of: "name") }'s turn.
ask-free =
    .you = { WORD($name, of: "name") } may play a free card.
ask-dissent =
    .you = The Dissent track is full. Choose the reward.
    .wait = Waiting for { SEAT($who) } to choose the reward for Dissent.
ask-relief =
    .you = Share out the fall in Suspicion: { $count } in all.
    .wait = Waiting for { SEAT($who) } to choose whose Suspicion falls.
ask-discard =
    .you = { $why ->
            [limit] { WORD($name, of: "name") } is over the limit, and must discard { discard-count }.
           *[effect] { WORD($name, of: "name") } must discard { discard-count }.
        }
    .wait = Waiting for { SEAT($who) } to discard.
discard-count = { $count } { WORD($kind, of: "kind") }
kind-card = { $count ->
        [one] card
       *[other] cards
    }
kind-item = { $count ->
        [one] item
       *[other] items
    }
kind-plot = { $count ->
        [one] plot
       *[other] plots
    }
kind-not-plot = { $count ->
        [one] more card, not a plot
       *[other] more cards, not plots
    }
ask-raid =
    .you = A raid! { WORD($name, of: "name") } may discard any cards first. Each Restricted card kept is +1 Suspicion.
    .wait = A raid! Waiting for { SEAT($who) } to burn any papers.
ask-keep =
    .you = Keep one of the two cards.
    .wait = Waiting for { SEAT($who) } to keep a card.
ask-recover =
    .you = Take something from the discards.
    .wait = Waiting for { SEAT($who) } to take from the discards.
ask-draw =
    .you = { $count ->
            [one] { WORD($name, of: "name") } may draw a card.
           *[other] { WORD($name, of: "name") } may draw up to { $count } cards, one by one.
        }
    .wait = Waiting for { SEAT($who) } to draw.
ask-either =
    .you = Raise the Motivation of everyone here, or lower Military Support.
    .wait = Waiting for { SEAT($who) } to choose what the card does.
ask-send =
    .you = Choose who goes where.
    .wait = Waiting for { SEAT($who) } to move someone.
ask-nearest =
    .you = Several are equally near to { WORD($piece, of: "name") }. You settle the tie.
    .wait = Waiting for { SEAT($who) } to settle a tie for the nearest.
ask-fetch =
    .you = Take a tile from any open space.
    .wait = Waiting for { SEAT($who) } to take a tile.
ask-free-prisoner =
    .you = Whom do you free?
    .wait = Waiting for { SEAT($who) } to free a prisoner.
ask-victim =
    .you = On whom does it fall? Take no advice.
    .wait = { SEAT($who) } must name someone, without advice.
ask-reorder =
    .you = Put the coming events in order, the next one first.
    .wait = Waiting for { SEAT($who) } to order the coming events.
ask-bargain =
    .you = { WORD($name, of: "name") } is alone with { WORD($leader, of: "name") }. { WORD($terms, of: "terms") }
    .wait = Waiting for { SEAT($who) } to answer { WORD($leader, of: "name") }.
ask-skip =
    .you = { WORD($name, of: "name") } may skip this turn's event, unseen.
    .wait = { SEAT($who) } may skip the event.
ask-detain =
    .you = Hitler is about to go { WORD($to, of: "to") }. { WORD($name, of: "name") } may keep him where he is.
    .wait = { SEAT($who) } may keep Hitler from leaving.
ask-follow =
    .you = Hitler is travelling. { WORD($name, of: "name") } may strike now, for no action.
    .wait = Hitler is travelling, and { SEAT($who) } may strike.
ask-lend =
    .you = { WORD($name, of: "name") } may offer a die for { WORD($plotter, of: "name") }'s plot.
    .wait = { SEAT($who) } may offer a die.
ask-roll =
    .you = { WORD($card, of: "name") }: choose what to add, and roll.
    .wait = { SEAT($who) } is about to roll for { WORD($card, of: "name") }.
ask-rolled =
    .you = { $detected ->
            [true] As the dice lie, the plot is detected. Play a card?
           *[false] As the dice lie, the plot fails quietly. Reroll one?
        }
    .wait = { SEAT($who) } may still change the roll.
ask-interrogation =
    .you = { WORD($name, of: "name") } must give something away. Choose alone, without advice.
    .wait = { WORD($name, of: "name") } is being interrogated. { SEAT($who) } must choose alone.
ask-tiles =
    .you = Choose the { $count } tiles that the Gestapo finds.
    .wait = { SEAT($who) } must give away { $count } tiles.
ask-request =
    .you = Ask a partner for something.

## Verbs

verb-become = Choose
verb-conspire = Conspire
verb-move = Move
verb-draw = Draw a card
verb-play = Play a card
verb-attempt = Attempt a plot
verb-drop = Give up a plot
verb-search = Search
verb-procure = Procure
verb-deliver = Deliver
verb-give = Give
verb-take = Take
verb-release = Release a prisoner
verb-blend = Blend in
verb-end = End turn
verb-march = Move two spaces
verb-order = Move another
verb-seize = Take the hidden tile
verb-scout = Turn up a tile
verb-inspire = Inspire
verb-cover = Cover for someone
verb-foresee = Look at the events
verb-hurry = Give an extra action
verb-summon = Call deputies away
verb-rally = +1 Motivation
verb-rally_all = +1 Motivation for all
verb-rally_here = +1 Motivation for everyone here
verb-undermine = −1 Military Support
verb-relieve = Lower Suspicion
verb-discard = Discard
verb-keep = Take
verb-pass = Pass
verb-send = Send
verb-fetch = Take the tile
verb-name = Name
verb-reorder = Put back in this order
verb-remove = Remove an event
verb-accept = Accept
verb-react = Play the card
verb-roll = Roll
verb-reroll = Reroll a die
verb-confess = Give way
verb-clear = Give them away
verb-request = Ask
verb-withdraw = Never mind

## Fields

field-who = Who
    .value = { WORD($value, of: "name") }
field-to = To
    .value = { WORD($value, of: "name") }
field-card = Card
    .value = { WORD($value, of: "name") }
field-target = Target
    .value = { WORD($value, of: "name") }
field-item = Item
    .value = { WORD($value, of: "name") }
field-what = What
    .value = { WORD($value, of: "name") }
field-space = Space
    .value = { WORD($value, of: "name") }
field-spaces = Spaces
    .value = { WORD($value, of: "name") }
field-deputies = Deputies
    .value = { WORD($value, of: "name") }
field-shares = Steps
    .value = { WORD($value, of: "name") }
field-event = Event
    .value = { WORD($value, of: "name") }
field-events = Events
    .value = { WORD($value, of: "name") }
field-use = Add
    .value = { WORD($value, of: "name") }
field-dice = Dice
field-face = Die
    .value = { WORD($value, of: "face") }
field-option = Option
    .value = { $value ->
            [a] A
            [b] B
           *[c] C
        }
field-wish = Request
    .value = { WORD($value, of: "wish") }
wish-bring = Bring me an item
wish-free = Get me out
wish-come = Come to me
wish-calm = Lie low

## The terminal

status = Stage { $stage } · Military Support { $support } · Dissent { $dissent } · { $events } events in this deck, at most { $raids } of them raids
plot-chances = { WORD($name, of: "name") }, { WORD($card, of: "name") } against { WORD($target, of: "name") }: { $dice ->
        [one] 1 die
       *[other] { $dice } dice
    }, { $success }% success, { $detected }% detected.
fortified = fortified
restricted = Restricted
column-conspirator = Conspirator
column-ability = Ability
column-space = Space
column-tracks = Motivation, Suspicion
column-cards = Cards
column-items = Items
column-leaders = Leaders
column-tile = Tile
column-offers = Here
