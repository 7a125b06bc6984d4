## Effects: the arguments are an effect's fields

does-support = Military Support { $change }.
does-reset-support = Military Support returns to its starting level.
does-support-at-least = Military Support rises to { $level }, if it is lower.
does-motivate = Motivation { $change } for { WORD($group, of: "for") }.
does-suspect = Suspicion { $change } for { WORD($group, of: "for") }.
does-burn = { $count ->
        [one] This stage's next event is removed unseen.
       *[other] This stage's next { $count } events are removed unseen.
    }
does-move-leaders = Move { WORD($leaders, of: "name") } { WORD($to, of: "to") }.
does-leaders-home = The leaders return to their starting spaces.
does-leave = { WORD($leader, of: "name") } leaves the game.
does-show = Turn up the tile { WORD($space, of: "at") }.
does-post = Move { WORD($group, of: "for") } { WORD($to, of: "to") }.
does-crackdown = Those nearest to Hitler rise to High Suspicion.
does-roundup = Anyone { WORD($space, of: "at") } at High or Extreme Suspicion is arrested.
does-all-discard = Each free conspirator discards a card.
does-all-may-draw = Each free conspirator may draw { $count ->
        [one] a card
       *[other] up to { $count } cards
    }.
does-silence = { WORD($group, of: "group") } abilities stop working, for good.
does-defeat = The conspiracy is uncovered, and the game is lost.
does-retreat = Conspirators and deputies leave the spaces that will close in stage 7.
does-raid = Everyone at Extreme Suspicion is arrested. The others may discard, then take +1 Suspicion for each Restricted card kept. The Dissent track empties.
does-visit = { WORD($leader, of: "name") } goes to the nearest conspirator.{ $terms ->
        [none] { "" }
       *[other] { " " }If they are alone: { WORD($terms, of: "terms") }
    }
terms-speech = You may take +2 Motivation. Suspicion below High then rises to High; Extreme stays.
terms-gamble = You may roll a die: a number is that much Motivation, and an eagle is +2 Suspicion.
terms-flight = You may pay 1 Motivation to go to any open space and take −1 Suspicion.
terms-favour = You may discard a card or an item for −2 Suspicion.
terms-audience = You may drop to Timid, and your Suspicion to Medium.
terms-gifts = You may discard items, for −1 Suspicion each.
terms-arrest = You are arrested.
eagles = Until the next event, every plot counts { $count ->
        [one] 1 eagle
       *[other] { $count } eagles
    } { $way ->
        [up] more
       *[down] fewer
    }.
lasting-rally = Until the next event, whoever is in Nuremberg on their own turn may drop to Low Suspicion, once a turn.
lasting-uprising = Until the next event, a full Dissent track may instead give everyone +1 Motivation.
key-event-rule = Until the next stage begins, yellow events are passed over.

## Conspirator cards

only-at = Only { WORD($first, of: "at") } or { WORD($second, of: "at") }:
only-there = Only { WORD($first, of: "at") }:
does-sow-doubt = Military Support −1, or Motivation +1 for everyone in your space.
does-redirect = Move Hitler, or any one conspirator, { $steps ->
        [one] one space
       *[other] up to { $steps } spaces
    }.
does-travel = Move to any open space.
does-foresee = Look at the next { $count } events. Remove one, or reorder them.
does-free-prisoner = From anywhere, free a prisoner, at Medium Suspicion.
does-dig = Take the next plot in the deck.
does-recover = { $kind ->
        [card] Take any discarded card.
       *[item] Take any discarded item.
    }
does-draw-up-to = Draw up to { $count ->
        [one] 1 card
       *[other] { $count } cards
    }.
does-fetch = Take the tile from any open space, hidden or not.
does-reshuffle = Shuffle the discards into the deck, and draw a card.
power-own-dice = Before you roll for your own plot: +2 dice.
power-any-die = Before anyone rolls for a plot, if Military Support is 5 or more: +1 die.
power-reroll = After anyone rolls for a plot: reroll one die.
power-ignore = After anyone rolls for a plot: ignore one eagle.
power-detain = When an event would move Hitler: he stays where he is.
power-skip = Before a turn's event is seen: skip it.
power-summon = On anyone's turn: send two deputies to one open space.
power-hurry = On anyone's turn: the active conspirator gets one more action.
power-weapons = Counts as Weapons in your plot, and takes no item slot.
power-listen = Each target in anyone's Conspire is −1 Suspicion for you. An eagle there discards this card, and is +1 Suspicion for you.
power-safe = Your Restricted cards cost no Suspicion in a raid.

## Plots

needs-freedom = You must be free.
needs-committed = You must be at least Committed.
needs-zealous = You must be Zealous.
needs-with = You must be in { WORD($target, of: "name") }'s space.
needs-beside = You must be one space away from { WORD($target, of: "name") }.
needs-follow = From anywhere, on anyone's turn, right after an event has moved Hitler.
needs-fortified = { WORD($target, of: "name") } must be in a fortified space.
needs-unfortified = { WORD($target, of: "name") } must be in an unfortified space.
needs-berlin = { WORD($target, of: "name") } must be in Berlin.
needs-stages = { WORD($target, of: "name") } must be in a space of stages { $first } to { $last }.
adds-affiliation = { WORD($group, of: "group") } plotter: +1 die.
adds-item = { WORD($item, of: "name") }: +1 die{ $starred ->
        [true] { " " }each
       *[false] { "" }
    }.
adds-badge = { $starred ->
        [true] Each Badge
       *[false] A Badge
    } cancels 1 eagle.
adds-team = The whole team in one space: +2 dice.

## Interrogations

does-someone-suspected = Suspicion { $change } for one conspirator.
does-someone-exposed = One conspirator rises to Extreme Suspicion.
does-someone-doubts = Motivation { $change } for one conspirator.
does-someone-discards = One conspirator discards { discard-count }.
does-arrest-someone = A free conspirator is arrested.
does-deputies-close = Each free conspirator is joined by the nearest deputy.
does-second-event = Two events are drawn this turn.
does-empty-dissent = { $count ->
        [one] A Dissent track that holds any dice is emptied.
       *[other] A Dissent track that holds { $count } dice is emptied.
    }
does-remove-tiles = { $count ->
        [one] 1 tile is removed from an open space
       *[other] { $count } tiles are removed from open spaces
    }.
does-sweep-tiles = All tiles are removed from the open spaces of stage { WORD($stages, of: "number") }.
does-purge-restricted = The free conspirators discard all their Restricted cards (at least { $least }).

## Spaces

space-delivery = Deliver { $item ->
        [any] any item
       *[other] { WORD($item, of: "name") }
    }{ WORD($only, of: "only") }: { $team ->
        [true] Suspicion −{ $relief }, shared among the team
       *[false] your Suspicion −{ $relief }
    }.
only-none = { "" }
only-deputy = , while a deputy is here
only-hitler = , while Hitler is here
only-stage = , during stage { $stage }
only-wehrmacht = , if you are Wehrmacht
only-abwehr = , if you are Abwehr
only-civilian = , if you are a Civilian
entry-motivation = On entering: Motivation { $change }.
entry-suspicion = On entering: Suspicion { $change }.
entry-support = On entering: Military Support { $change }.

## Abilities and penalties

ability-command = +1 die for any plot in his space. Leaders' penalties do not touch him.
ability-logistics = Action: move two spaces, or move another conspirator one.
ability-drive = Four actions a turn.
ability-supply = Carries one more item. Action: take the hidden tile in his space. Action: turn up any tile.
ability-inspire = Action, once a turn: +1 Motivation for all others in his space.
ability-cover = Action: discard an item for −1 Suspicion, for anyone.
ability-sift = When he draws as an action, he sees two cards and keeps one.
ability-network = Draws a free card at the start of his turn. Holds two more cards.
ability-foresee = Action: look at this stage's next three events, and reorder them.
penalty-hitler = Motivation −1.
penalty-himmler = Suspicion +1.
penalty-hess = Discard a card.
penalty-goering = Discard an item.
penalty-goebbels = No ability this turn.
penalty-bormann = No Conspire this turn.
