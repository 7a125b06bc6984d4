## The lesson: `.table` is read to a whole table, and `.alone` to one who makes the moves

lesson-goal =
    .table = You tell a story together, in which six of these seven Characters die. One of you is Fate, who decides the deaths. The rest are Gods.
    .alone = Together you tell a story in which six of these seven Characters die. You are Ada, a God, and you win if your secret favourite survives. Ben is a rival God. Cy is Fate, who decides the deaths.
lesson-destiny =
    .table = Each God has a secret Destiny: a first and a second favourite. You win if yours is the one who survives. Hold the button on your phone to peek.
    .alone = Press and hold “{ ui-destiny }” to see your favourites: Ilse first, and Yuki second. Nobody else knows them, not even Fate, so help them without being obvious.
lesson-opening =
    .table = Fate opens the story: who they are, where they are, and what is coming for them. Then there are six chapters.
    .alone = Fate opens the story: where they are, and what is coming for them. Six chapters follow. In each, every God plays one card on one Character.
lesson-tell =
    .alone = A card has no power: it means whatever you tell. Tap the Lantern, then Ilse, and write a sentence in which it helps her, or tap “{ ui-suggest }”. Then tap Tell.
lesson-told =
    .table = In each chapter, every God picks a card and a Character, and { $telling ->
            [spoken] says aloud
           *[typed] types or says
        } what happens. Ada’s lantern helps Ilse.
lesson-rival =
    .table = A card has no power: it means whatever you tell. Ben’s bell puts Ilse in danger. Does he suspect that she is Ada’s favourite?
    .alone = Ben has put Ilse in danger, and Fate may well choose her. But three times a game you may interject: draw a card, and play one out of turn. Tap Interject, and confirm.
lesson-interject =
    .alone = Give Fate a better victim. Tap the Knife, then Bashir, and tell how it gets him into trouble. Then tap Tell.
lesson-interjected =
    .table = Three times a game, a God may interject: draw a card, and play one out of turn. Ada offers Fate a better victim.
lesson-last-call =
    .table = Fate plays a card for everyone who was left out. Then comes a last call to interject, { $telling ->
            [spoken] until Fate closes it.
           *[typed] for { $last_call } seconds.
        }
    .alone = Fate has played a card for each Character whom the Gods left out. Before the death comes a last call to interject. Save your other two for later: tap Pass.
lesson-death =
    .table = Fate now picks who dies, going by how the story went, and tells it. That ends the chapter.
    .alone = Fate may kill anyone, but goes by how the story went, and Bashir had it coming. That ends the chapter. Your hand is never refilled. For the next chapter, try being Fate.
lesson-gap =
    .alone = You are now Cy, who is Fate. The Gods have told of two Characters, and you have drawn a card for each of the rest. Tap the Ladder, then Pip, and tell what happens. We will tell the other three.
lesson-kill =
    .alone = Fate wins if the survivor is nobody’s favourite, so watch whom the Gods protect. Ben gave Sergej a gun: is Sergej his favourite? Tap Sergej, and tell how he dies.
lesson-skip =
    .alone = You are Ada again. Now we skip to the sixth death. Then the Destinies are turned over, one by one: did you guess Ben’s?
lesson-end =
    .table = After six deaths, the Destinies are shown. Whoever had the survivor first wins; failing that, second; failing that, Fate. Here, Ada wins.
    .alone = Ilse alone survives, and the Destinies are shown. You win, because she was your first favourite. Had she been nobody’s first, a second would have won, and failing that, Fate.
lesson-onward =
    .table = So help your favourites, but don’t let it show. If words fail you, your phone suggests a line. Your tale becomes a book to keep.
    .alone = Sergej was Ben’s second favourite, and the gun gave that away. So as a God, help without letting it show; as Fate, watch who is helped. Either way, your tale becomes a book to keep.

lesson-tells-opening = Snow has cut off the Grand Hotel with seven guests inside, and tonight the wolves have come down from the pass.
lesson-tells-lantern = Ilse mends an old lantern, and the wolves shrink from its light.
lesson-tells-bell = Ilse’s sleeve catches the dinner bell. Every wolf in the valley now knows where she is.
lesson-tells-knife = Bashir takes a knife from the kitchen, and boasts that he will deal with the wolves alone.
lesson-tells-death = Bashir steps out into the snow. In the morning they find the knife, quite clean.
lesson-tells-gun = Sergej finds a gun in the porter’s desk. No wolf will come near him now.
lesson-tells-ladder = Pip climbs a ladder to the roof, and counts eleven wolves.
lesson-tells-second-death = Sergej takes aim at the first wolf. The gun is not loaded.
lesson-tells-last-death = Ezra holds the door until dawn, and not a minute longer.

## Tips at a real table

tip-open = You are Fate. Tell where they are and what threatens them. You win if the survivor is no God’s favourite.
tip-tell = Pick a card and a Character, and tell what happens. A card means whatever you make of it.
tip-gap = Give a card to each Character whom the Gods left out, and tell it.
tip-kill = Choose anyone to die. To win, pick those whom a God seems to protect, and make it fit the story.
tip-last-call = Someone is about to die. If you fear for a favourite, interject now; you have three in the whole game.
tip-close = Give the Gods a moment to interject, and then close the call.
tip-destiny = Hold “{ ui-destiny }” to see your two favourites. You win if yours survives, so don’t let it show.
tip-bereaved = A favourite has died? Say nothing: nobody can tell, and your other one may still win.
