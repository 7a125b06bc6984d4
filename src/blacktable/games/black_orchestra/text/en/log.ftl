## Turns

joined = { SEAT($seat) } is { WORD($who, of: "name") }.
turn-begins = Turn { $turn }: { WORD($who, of: "name") } ({ SEAT($seat) }).
penalty = { WORD($who, of: "name") } starts the turn with { WORD($leader, of: "name") }. { WORD($leader, of: "penalty") }
immune = { WORD($who, of: "name") } is not cowed by { WORD($leader, of: "name") }.
fourth-action = { WORD($who, of: "name") } has a fourth action.
ability = { WORD($who, of: "name") } uses his ability.

## Tracks

motivation = { $way ->
        [up] { WORD($who, of: "name") }'s Motivation rises to
        [down] { WORD($who, of: "name") }'s Motivation falls to
       *[same] { WORD($who, of: "name") }'s Motivation stays at
    } { WORD($level, of: "motivation") }.
suspicion = { $way ->
        [up] { WORD($who, of: "name") }'s Suspicion rises to
        [down] { WORD($who, of: "name") }'s Suspicion falls to
       *[same] { WORD($who, of: "name") }'s Suspicion stays at
    } { WORD($level, of: "suspicion") }.
support = Military Support { $way ->
        [up] rises to
        [down] falls to
       *[same] stays at
    } { $level }.
dissent = The Dissent track now holds { $count } of 3 dice.
dissent-full = The Dissent track fills{ $left ->
        [0] { "" }
       *[other] , and starts again with { $left }
    }.
dissent-emptied = The Dissent track is emptied, with no reward.

## Actions

conspired = { WORD($who, of: "name") } conspires, and rolls { WORD($faces, of: "face") }.
extra-actions = { WORD($who, of: "name") } gains { $count ->
        [one] 1 action
       *[other] { $count } actions
    }.
card-works = { WORD($who, of: "name") }'s card takes effect: { WORD($card, of: "name") }.
moved = { WORD($who, of: "name") } goes { WORD($to, of: "to") }.
entry = { $space ->
        [auschwitz] What is done at Auschwitz cannot be unseen.
        [treblinka] What is done at Treblinka cannot be unseen.
        [paris] In occupied Paris one more visitor goes unnoticed, and the conquest flatters the army.
       *[other] A journey abroad is noticed.
    }
blended = { WORD($who, of: "name") } is seen cheering at the rally.
drew = { WORD($who, of: "name") } draws { WORD($card, of: "name") }.
sifted = { WORD($who, of: "name") } looks at { WORD($cards, of: "name") }.
kept = { WORD($who, of: "name") } keeps { WORD($card, of: "name") }.
reshuffled = The discards are shuffled into the deck.
played = { WORD($who, of: "name") } plays { WORD($card, of: "name") }.
discarded = { $why ->
        [limit] { WORD($who, of: "name") } is over the limit, and discards { WORD($what, of: "name") }.
        [raid] { WORD($who, of: "name") } burns { WORD($what, of: "name") } before the search.
        [prison] The Gestapo takes { WORD($what, of: "name") } from { WORD($who, of: "name") }.
        [plot] { WORD($who, of: "name") } spends { WORD($what, of: "name") }.
        [eagle] The eagle costs { WORD($who, of: "name") } the card { WORD($what, of: "name") }.
       *[effect] { WORD($who, of: "name") } discards { WORD($what, of: "name") }.
    }
recovered = { WORD($who, of: "name") } takes { WORD($what, of: "name") } from the discards.
no-plot-found = { WORD($who, of: "name") } finds no plot in the deck.
tile-shown = The tile { WORD($space, of: "at") } is { WORD($item, of: "name") }.
procured = { WORD($who, of: "name") } takes { WORD($item, of: "name") } { WORD($space, of: "at") }.
delivered = { WORD($who, of: "name") } delivers { WORD($item, of: "name") } { WORD($space, of: "at") }.
shared = { WORD($who, of: "name") } hands { WORD($what, of: "name") } to { WORD($receiver, of: "name") }.
foresaw = { WORD($who, of: "name") } learns what is coming: { WORD($events, of: "name") }.
reordered = The events will come in this order: { WORD($events, of: "name") }.
event-removed = { WORD($who, of: "name") } removes { WORD($event, of: "name") }.

## Events

stage = { $stage ->
        [7] Stage 7 begins. The farthest spaces close for good.
       *[other] Stage { $stage } begins.
    }
event = Event: { WORD($event, of: "name") }.
event-overtaken = { WORD($event, of: "name") } is yellow, and is passed over while { WORD($key_event, of: "name") } is in play.
event-skipped = { WORD($who, of: "name") } plays { WORD($card, of: "name") }: no event is drawn.
burned = { $count ->
        [0] This stage has no events left to remove.
        [one] 1 of this stage's events is removed unseen.
       *[other] { $count } of this stage's events are removed unseen.
    }
leader-moved = { WORD($leader, of: "name") } goes { WORD($to, of: "to") }.
leader-left = { WORD($leader, of: "name") } leaves the game.
detained = { WORD($who, of: "name") } plays { WORD($card, of: "name") }: Hitler stays { WORD($space, of: "at") }.
silenced = { does-silence }
alone = { WORD($who, of: "name") } is alone with { WORD($leader, of: "name") }.
not-alone = { WORD($leader, of: "name") } finds several conspirators together, and nothing comes of it.
accepted = { WORD($who, of: "name") } takes up { WORD($leader, of: "name") }'s offer.
declined = { WORD($who, of: "name") } turns { WORD($leader, of: "name") } down.
gambled = { WORD($who, of: "name") } rolls: { WORD($face, of: "face") }.
raid = The Gestapo comes for everyone at Extreme Suspicion, and searches the rest.
papers-found = The search finds { WORD($what, of: "name") } on { WORD($who, of: "name") }.
papers-safe = { WORD($card, of: "name") } keeps { WORD($who, of: "name") }'s papers hidden.

## Prison

arrested = { WORD($who, of: "name") } is arrested.
release-roll = { WORD($who, of: "name") } asks for { WORD($prisoner, of: "name") }'s release, and rolls: { WORD($face, of: "face") }.
released = { WORD($who, of: "name") } walks out of Gestapo HQ, at { WORD($level, of: "suspicion") } Suspicion.
resisted = { WORD($who, of: "name") } is questioned, and says nothing (rolled: { WORD($face, of: "face") }).
broke = { WORD($who, of: "name") } is questioned, and cannot hold out (rolled: { WORD($face, of: "face") }).
interrogation = Only you see this interrogation: { WORD($card, of: "name") }.
nothing-to-tell = { WORD($who, of: "name") } has nothing that the Gestapo can use.
confessed = { WORD($who, of: "name") } gives something away.
tiles-removed = The Gestapo clears the tiles from { WORD($spaces, of: "name") }.

## Plots

plot-begins = { WORD($who, of: "name") } moves against { WORD($target, of: "name") }: { WORD($card, of: "name") }.
lent = { WORD($who, of: "name") } offers { WORD($card, of: "name") }.
plot-rolled = { WORD($who, of: "name") } rolls { WORD($faces, of: "face") }. It takes { $needed } targets, and { $limit ->
        [0] cannot escape detection
        [one] no eagle
       *[other] fewer than { $limit } eagles
    }.
rerolled = { WORD($who, of: "name") } plays { WORD($card, of: "name") }, and rerolls: { WORD($old, of: "face") } becomes { WORD($face, of: "face") }.
eagle-ignored = { WORD($who, of: "name") } plays { WORD($card, of: "name") }: one eagle is ignored.
plot-detected = The plot is detected. Hitler withdraws to the Chancellery, everyone loses heart, and they come for { WORD($who, of: "name") }.
plot-quiet = The plot fails, with { $targets } of { $needed } targets, but nobody notices. { WORD($who, of: "name") } keeps the card.
plot-success = The plot succeeds. { $card ->
        [abduction] { WORD($target, of: "name") } is taken.
       *[other] { WORD($target, of: "name") } is dead.
    }
deputy-dies = { WORD($leader, of: "name") } dies with him.
deputy-taken = { WORD($leader, of: "name") } is taken with him.

## The end

ending-killed = The conspirators win. The war ends early, and { $lives } million lives are saved.
ending-prison = Every conspirator is in prison. The game is lost.
ending-documents = The Gestapo has the conspiracy's papers. The game is lost.
ending-time = The war has run its course. The game is lost.
