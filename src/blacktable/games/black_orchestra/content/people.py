"""The nine conspirators."""

from ..model.cards import Person

PEOPLE = (
    Person(
        "beck",
        "Beck",
        "Ludwig Beck",
        "1880–1944",
        "wehrmacht",
        "command",
        "Chief of the army's General Staff, he resigned in 1938 over the plan to attack Czechoslovakia. The "
        "plotters meant him to be head of state. When the coup of 20 July 1944 failed he was ordered to "
        "kill himself, survived the attempt, and was shot.",
    ),
    Person(
        "olbricht",
        "Olbricht",
        "Friedrich Olbricht",
        "1888–1944",
        "wehrmacht",
        "logistics",
        "As head of the General Army Office he helped to turn Valkyrie, a plan against unrest at home, into "
        "a plan for a coup. He was shot on the night that it failed.",
    ),
    Person(
        "stauffenberg",
        "Stauffenberg",
        "Claus von Stauffenberg",
        "1907–1944",
        "wehrmacht",
        "drive",
        "A staff officer, badly wounded in Tunisia, he carried the bomb into the Wolfsschanze on 20 July "
        "1944 and flew back to lead the coup. He was shot that night.",
    ),
    Person(
        "tresckow",
        "Tresckow",
        "Henning von Tresckow",
        "1901–1944",
        "wehrmacht",
        "supply",
        "On the staff of Army Group Centre, he had a bomb put on Hitler's aircraft in March 1943; it did "
        "not go off. On 28 June 1944 he signed an order to abduct children for forced labour. He took his "
        "own life on 21 July 1944.",
    ),
    Person(
        "bonhoeffer",
        "Bonhoeffer",
        "Dietrich Bonhoeffer",
        "1906–1945",
        "abwehr",
        "inspire",
        "A pastor of the Confessing Church, he carried word of the resistance abroad under Abwehr cover. "
        "Arrested in 1943, he was hanged at Flossenbürg on 9 April 1945.",
    ),
    Person(
        "canaris",
        "Canaris",
        "Wilhelm Canaris",
        "1887–1945",
        "abwehr",
        "cover",
        "Head of the Abwehr from 1935 to 1944, he served the regime while sheltering its enemies on his "
        "staff. He was hanged at Flossenbürg on 9 April 1945.",
    ),
    Person(
        "oster",
        "Oster",
        "Hans Oster",
        "1887–1945",
        "abwehr",
        "sift",
        "From the Abwehr's central office he planned a coup in 1938, and warned the Dutch of the attack in "
        "the west. He was hanged at Flossenbürg on 9 April 1945.",
    ),
    Person(
        "goerdeler",
        "Goerdeler",
        "Carl Goerdeler",
        "1884–1945",
        "civilian",
        "network",
        "He resigned as mayor of Leipzig after the Nazis took down its Mendelssohn monument. The plotters' "
        "choice for chancellor, he was executed on 2 February 1945.",
    ),
    Person(
        "kordt",
        "Kordt",
        "Erich Kordt",
        "1903–1969",
        "civilian",
        "foresee",
        "A diplomat in Ribbentrop's office, he urged London, through his brother, to stand firm in 1938, "
        "and offered to kill Hitler in 1939. He survived the war.",
    ),
)
