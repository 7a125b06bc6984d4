# Why a table can't be dealt.
setup-alone = One seat can only play riddles, with the machine as Master. Add a second seat.
setup-no-story = No story is left to play. Allow another difficulty, or avoid fewer themes.
setup-wheel = The wheel has { $wanted } fields, not { $given }.
setup-numbers = There are { $wanted } number cards, not { $given }.
