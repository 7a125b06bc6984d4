## The lesson: `.table` is read to a whole table, and `.alone` to one who makes the moves

lesson-goal =
    .table = You are conspirators in Nazi Germany, and you must kill Hitler. You win or lose together.
    .alone = Germany, 1938. You and Ben are conspirators, and you are here to kill Hitler. You play Kordt, and Ben plays Canaris. You win or lose together.
lesson-time =
    .table = You lose if time runs out in the seventh stage of the war, or if you are all in prison.
    .alone = Time runs out. Every turn uses up an event, through seven stages of the war. You lose if none is left, if the last stage uncovers your papers, or if you are all in prison.
lesson-needs =
    .alone = To strike, one of you needs three things: Motivation at Committed, a plot card, and Hitler where that plot wants him. Then you roll dice, and items give you more of them.
lesson-move =
    .alone = You have three actions a turn, and a step on the map costs one. Tap the Zeughaus, in Berlin, and then “Go there”.
lesson-search =
    .alone = The “?” here is a face-down tile that hides an item. Tap Search to turn it up.
lesson-procure =
    .alone = Keys. Items add dice to plots, or can be delivered to lower Suspicion. Tap Procure to take them.
lesson-end-turn =
    .table = On your turn, take three actions. Here Kordt has moved, searched, and taken an item. Then comes an event.
    .alone = Your three actions are spent. Tap “End turn”, and an event follows.
lesson-suspicion =
    .table = This one raises Suspicion. At Extreme, the next raid arrests you. Delivering items lowers it again.
    .alone = The event raised your Suspicion, shown by the eye, to High. At Extreme, the next Gestapo raid puts you in prison, until a partner releases you or a lucky roll frees you.
lesson-partner =
    .table = To strike, you must be Committed. So Conspire: three targets raise someone’s Motivation. Numbers are extra actions, and eagles raise Suspicion.
    .alone = Ben spends his actions to Conspire, one die each. Three targets raise anyone’s Motivation, shown by the flame, and he chooses you. Numbers would be extra actions; eagles raise Suspicion.
lesson-support =
    .alone = An event has raised Hitler’s Military Support. That is how many targets your plot must roll, so the lower the better. Other events and some cards lower it.
lesson-conspire =
    .alone = You are Skeptical now, two levels short of Committed. Tap Conspire, and roll 3 dice. You may do that once a turn.
lesson-rally =
    .alone = Three targets! They could lower Support instead, but one of you must reach Committed. Give Kordt the Motivation.
lesson-levels =
    .table = Motivation runs from Timid to Zealous. Most plots need only Committed, but two ask for Zealous.
    .alone = You are now Positive, so your ability works. Next comes Committed, which is enough for most plots. Above it is Zealous, the highest level, which two of the plots ask for.
lesson-share =
    .table = Hands are open, so plan together. Canaris finds Poison and Intel, and shares them with Kordt.
    .alone = Your turn ends. Ben rolls numbers for extra actions, finds Poison and Intel, and gives you both. Conspirators in one place can Share items and cards.
lesson-deliver =
    .alone = At High Suspicion, one eagle would betray a plot. Most places want an item once their tile is gone, and this one wants Keys. Deliver them.
lesson-draw =
    .alone = Your Suspicion is Low. Now you need a plot, and plots are in the deck, among other useful cards. Tap Draw.
lesson-plot =
    .table = Draw cards until you find a plot. It says where Hitler must be, and which items add dice.
    .alone = A plot! Tap the card to read it. This one needs you in Hitler’s space, in Berlin. Poison and Intel add a die each, and so does being a civilian.
lesson-limits =
    .table = While Timid, you may hold only two cards; after that, four to six. You carry three or four items.
    .alone = Hands have a limit, and plots count. While Timid, you hold only 2 cards; from Skeptical up, 6. You carry 4 items. With more players, those last two are lower. Over a limit, you discard at once.
lesson-approach =
    .table = Events move Hitler and his deputies. Never start a turn in their space: each has a penalty.
    .alone = A turn later, Ben has made you Committed, and Hitler speaks at the Sportpalast. Close the report, and go there. Starting a turn beside a leader has a penalty, but walking in has none.
lesson-strike =
    .alone = You are Committed, you hold a plot, and Hitler is here. Tap Strike, look at your chances, and attempt it with 4 dice.
lesson-roll =
    .table = Kordt strikes. He needs as many targets as Hitler’s Military Support, which starts at { $difficulty ->
            [easy] 2
            [hard] 4
           *[standard] 3
        } for you. Too many eagles mean arrest: three at Low Suspicion, and only one at High.
    .alone = You need 3 targets. Eagles get you arrested: three at Low Suspicion, two at Medium, one above that. With too few targets, you keep the plot and may try again. Roll!
lesson-won =
    .table = Enough targets: Hitler is dead, and you all win. With too few, you keep the plot and may try again.
    .alone = Three targets match his Support, and one eagle is too few to betray you. Hitler is dead, and you both win. The earlier the stage, the more lives are saved.
lesson-onward =
    .table = { $deputy_plots ->
            [true] At this table, plots may also remove deputies.{ " " }
           *[other] { "" }
        }{ $shared_items ->
            [true] You may spend the items of partners in your space.{ " " }
           *[other] { "" }
        }So: get one of you Committed, find a plot, gather its items, and stay unnoticed.
    .alone = Real dice are less kind, and most games take many turns. Get one conspirator Committed, draw for a plot, gather its items, keep Suspicion low, and strike before the events run out.

## Tips at a real table

tip-choose = Together you must kill Hitler before the events run out. Any conspirator will do for a first game.
tip-goal = To kill Hitler, one of you must be Committed, hold a plot and reach him, before the events run out.
tip-dissent = Three targets have filled Dissent. Raise one conspirator again and again: only one needs to be Committed.
tip-interrogation = Choose alone, without advice. The others learn only the option that you pick.
tip-limit = A Timid conspirator holds only 2 cards, plots included. One step of Motivation gives a full hand.
tip-strike = You can strike now. Weigh the chances first: you need as many targets as Support.
tip-search = The “?” here is a face-down tile that hides an item. Search turns it up.
tip-procure = Items add dice to plots, or lower Suspicion when delivered. Procure takes this one.
tip-deliver = This place wants an item that you carry. Deliver it to lower Suspicion.
tip-plot = You hold a plot. Tap it to see what it lacks, which items help, and its exact chances.
tip-prison = A prisoner may be made to talk. Release him at Gestapo HQ: if all are in prison, you lose.
tip-extreme = The next raid arrests anyone at Extreme Suspicion. Deliver an item soon, and don’t Conspire till then.
tip-suspicion = At High Suspicion, one eagle ruins a plot. To lower it, deliver an item. Tap a place to see which it wants.
tip-leader = Starting a turn in a leader’s space costs you something. Tap the place to see what.
tip-time = A new stage opens more of the map. Time runs out with stage 7, and then you all lose.
tip-conspire = Conspire is the main way to gain Motivation, and Draw is how you find a plot.
tip-cards = A card with a gold edge can be played now. One marked “!” is Restricted: it raises Suspicion if a raid finds it.
tip-support = Support is how many targets a plot must roll. Events raise it; Dissent and some cards lower it.
tip-share = Conspirators in one place can Share. Gather the plot and its items in one hand.
tip-ability = From Positive Motivation up, a conspirator’s ability works. Tap Ability to read yours.
tip-zealous = Committed is enough for most plots. Two ask for Zealous, one level higher: tap a plot to check.
tip-documents = This is the last stage, and one of its events loses the game at once. Strike as soon as you can.
