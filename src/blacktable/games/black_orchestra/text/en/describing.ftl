describe-status = Stage { $stage } of 7. Military Support is { $support }: a plot needs that many targets. Dissent is { $dissent } of { $full }. Events left in this stage: { $events }. Chance that the next is a raid: { $raid }%.
describe-conspirator = - { WORD($who, of: "name") } ({ SEAT($seat) }, { WORD($group, of: "group") }), { WORD($space, of: "at") }. Motivation { WORD($motivation, of: "motivation") }, Suspicion { WORD($suspicion, of: "suspicion") }. Cards (at most { $hand }): { $cards }. Items (at most { $bag }): { $items }. Ability{ $able ->
        [true] {""}
       *[false] {" "}(not in effect)
    }: { WORD($ability, of: "ability") }
at-prison = in prison
describe-none = none
describe-cards = What the cards say:
describe-plot = { $name } (a plot). Requires: { $needs } Optional: { $adds }
describe-distance = { ui-steps } away from { WORD($who, of: "name") }: { $places }.
describe-places = Open places:
describe-tile = the item { WORD($item, of: "name") }
describe-hidden-tile = a hidden item
describe-leaders = Leaders, with the penalty for starting a turn in their space:
describe-attempt = { WORD($who, of: "name") } is attempting { WORD($card, of: "name") } against { WORD($target, of: "name") }.
explain-conspire = each die costs an action; a number is that many more actions, a target is +1 Dissent, and an eagle is +1 Suspicion for everyone here
explain-search = turn up the hidden item here
explain-procure = take the item that lies here
explain-deliver = give up an item to lower Suspicion
explain-release = on an eagle you are arrested; otherwise your Suspicion rises
explain-blend = your Suspicion falls to Low, for free
explain-end = an event follows
explain-roll = you have 1 die, and the dice of what you use; items and cards are spent
