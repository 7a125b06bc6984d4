## What a bot partner will do next

verb-plan = End turn, and say what comes next
field-aim = Plan
    .value = { $value }
planned = { WORD($who, of: "name") }: “{ WORD($aim, of: "plan") }”
plan-strike = I mean to strike, with { WORD($what, of: "name") }.
plan-fetch = I'm going for the { WORD($what, of: "name") }.
plan-search = I'll see what there is { WORD($what, of: "at") }.
plan-bring = I'm bringing { WORD($what, of: "name") } to whoever needs it most.
plan-collect = I'm coming to collect { WORD($what, of: "name") }.
plan-calm = I'll use my { WORD($what, of: "name") } to draw off Suspicion.
plan-draw = I'll draw cards, to see what turns up.
plan-play = I'll play { WORD($what, of: "name") }.
plan-free = I'm going to get { WORD($what, of: "name") } out.
plan-join = I'm going to stand by { WORD($what, of: "name") }.
plan-inspire = I'll put heart into the others.
plan-go = I'm heading { WORD($what, of: "to") }.
plan-wait = I'll bide my time.

## Requests

requested = { WORD($by, of: "name") } to { WORD($who, of: "name") }: “{ $wish ->
        [bring] Bring me the { WORD($what, of: "name") }.
        [free] Get me out.
        [come] Come to me.
       *[calm] Lie low.
    }”
request-met = What { WORD($by, of: "name") } asked of { WORD($who, of: "name") } is done.
request-withdrawn = { WORD($by, of: "name") } to { WORD($who, of: "name") }: “Never mind.”

## The coach's reasons, for an action

reason-strike = The odds for { WORD($what, of: "name") } are worth taking, { WORD($space, of: "at") }.
reason-fetch = The { WORD($what, of: "name") } { WORD($space, of: "at") } would add most for the actions that it takes.
reason-search = The hidden tile { WORD($space, of: "at") } is the best one within reach.
reason-bring = { WORD($what, of: "name") } would do more in your partner's hands.
reason-collect = { WORD($what, of: "name") } would do more in your hands.
reason-calm = Giving up { WORD($what, of: "name") } { WORD($space, of: "at") } lowers Suspicion, which makes raids and plots safer.
reason-draw = Nothing nearby is worth as much as a new card.
reason-play = This is a good moment for { WORD($what, of: "name") }.
reason-free = Every turn in prison costs { WORD($what, of: "name") } the actions, and risks an interrogation.
reason-join = Being { WORD($space, of: "at") } will help { WORD($what, of: "name") }'s plot.
reason-inspire = Your partners need the Motivation.
reason-conspire = On average Conspire gives its actions back, and the Dissent is worth the risk of an eagle.
reason-evade = Don't start your next turn beside a leader: go { WORD($space, of: "to") }.
reason-witness = Going { WORD($space, of: "to") } raises Suspicion. Nobody who has seen the crimes there can go on as before.
reason-go = Going { WORD($space, of: "to") } leaves you best placed for what comes next.
reason-order = { WORD($what, of: "name") } would be better placed one step away.
reason-lure = With Hitler moved, { WORD($what, of: "name") } is within reach.
reason-foresee = The order of the next events matters just now.
reason-end = Nothing more is worth doing this turn.
reason-keep = Keep your free cards for a better moment.
reason-blend = Low Suspicion costs nothing here.
reason-hurry = One more action is worth more than the card.
reason-summon = These deputies are in the way.

## The coach's reasons, for an answer

reason-ask-conspirator = This one would round out the team.
reason-ask-dissent = { $verb ->
        [undermine] Each point of Support is one more target that a plot must roll.
       *[other] This Motivation brings a plot, or an ability, closest.
    }
reason-ask-either = { reason-ask-dissent }
reason-ask-relief = Help the plotter first, and whoever a raid would take.
reason-ask-discard = The team's plans will miss this least.
reason-ask-raid = Keep only what is worth a step of Suspicion.
reason-ask-keep = This adds most to the team's plans.
reason-ask-recover = { reason-ask-keep }
reason-ask-fetch = { reason-ask-keep }
reason-ask-draw = More cards give more to choose from.
reason-ask-send = This is where the move does most good.
reason-ask-nearest = This does the least harm.
reason-ask-victim = { reason-ask-nearest }
reason-ask-interrogation = { reason-ask-nearest }
reason-ask-tiles = { reason-ask-discard }
reason-ask-free-prisoner = The team needs this one most.
reason-ask-reorder = Let the helpful events come first, and put off the harmful ones.
reason-ask-bargain = { $verb ->
        [pass] The price is too high.
       *[other] You gain more than it costs.
    }
reason-ask-skip = { $verb ->
        [pass] Keep it for a more dangerous moment.
       *[other] A turn without an event is time gained.
    }
reason-ask-detain = { $verb ->
        [pass] His going spoils nothing.
       *[other] He is easier to reach where he is.
    }
reason-ask-follow = { $verb ->
        [pass] The odds are too poor for what the try would cost.
       *[other] The odds are worth taking.
    }
reason-ask-lend = The plotter may still decline the die.
reason-ask-roll = This balances the chance of success against detection, and against what is spent.
reason-ask-rolled = { $verb ->
        [pass] The card would do more on another try.
       *[other] This card can change the outcome.
    }
