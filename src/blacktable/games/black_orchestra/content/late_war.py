"""The events of stages 4 to 7: from 1941 to the end."""

from ..model.cards import EventCard
from ..model.terms import LEADERS
from ..rules.effects.common import Burn, Motivate, MoveLeaders, Support, Suspect
from ..rules.effects.event_cards import (
    AllDiscard,
    AllMayDraw,
    Defeat,
    Leave,
    Post,
    ResetSupport,
    Retreat,
    Roundup,
    Show,
    Silence,
    SupportAtLeast,
)
from ..rules.effects.raid import Raid
from ..rules.effects.visits import Visit

LATE_WAR = (
    EventCard(
        "kyiv",
        "Kyiv Falls",
        4,
        (Support(+2),),
        "Kyiv fell on 19 September 1941. Ten days later, SS and police units began to shoot 33,771 Jews in "
        "the ravine of Babyn Yar.",
        kind="key",
    ),
    EventCard(
        "barbarossa",
        "The Attack on the Soviet Union",
        4,
        (Support(+1), MoveLeaders(("goering",), "posen")),
        "On 22 June 1941 some three million German soldiers began a war of annihilation. The army was party "
        "to its crimes, as were some officers who later resisted.",
        kind="yellow",
    ),
    EventCard(
        "hitler-commands",
        "Hitler Takes Over the Army",
        4,
        (Support(-1), MoveLeaders(("hitler",), "wolfsschanze"), Show("wolfsschanze")),
        "With the advance stopped before Moscow, Hitler made himself the army's commander on 19 December "
        "1941.",
        kind="yellow",
    ),
    EventCard(
        "war-conference",
        "Council in the East",
        4,
        (MoveLeaders(LEADERS, "anlage-sued"), Show("anlage-sued")),
        "In August 1941 Hitler met Mussolini at Anlage Süd, where concrete tunnels in occupied Poland "
        "sheltered their trains.",
    ),
    EventCard(
        "hess-flies",
        "Hess Flies to Scotland",
        4,
        (Support(-2), Leave("hess")),
        "On 10 May 1941 Hess flew alone to Scotland, hoping to make peace. He remained a prisoner for the "
        "rest of his life.",
        eagles=-1,
    ),
    EventCard(
        "pearl-harbor",
        "America Enters the War",
        4,
        (Support(-1), Burn(3), Leave("hess")),
        "Japan attacked Pearl Harbor on 7 December 1941. Four days later Hitler declared war on the United "
        "States.",
    ),
    EventCard(
        "afrika-korps",
        "War in the Desert",
        4,
        (Support(+1), MoveLeaders(("bormann", "goebbels"), "prague")),
        "Rommel reached Libya in February 1941, and soon drove the British back to Egypt. Propaganda made "
        "him a hero.",
    ),
    EventCard(
        "yugoslavia",
        "The Balkans Overrun",
        4,
        (Support(+1), MoveLeaders(("himmler",), "paris")),
        "Germany attacked Yugoslavia and Greece on 6 April 1941. Yugoslavia surrendered within twelve days.",
    ),
    EventCard(
        "himmler-4",
        "Himmler Watches the Army",
        4,
        (Visit("himmler"), Motivate("wehrmacht", -1)),
        "In 1941 the army agreed that Himmler's killing squads might work behind its lines, and it supplied "
        "them.",
    ),
    EventCard(
        "goebbels-4",
        "Goebbels Rallies the Home Front",
        4,
        (Visit("goebbels"), Motivate("civilian", -1)),
        "In the summer of 1941, fanfares broke into the radio programmes to announce one victory after "
        "another.",
    ),
    EventCard(
        "raid-4",
        "Gestapo Raid",
        4,
        (Raid(),),
        "From August 1942 the Gestapo arrested some 120 people in the Berlin circles that it called the Red "
        "Orchestra. About fifty were executed.",
        kind="raid",
        copies=2,
    ),
    EventCard(
        "eastern-setback",
        "The Red Army Strikes Back",
        5,
        (Support(-1), Burn(2)),
        "A Soviet offensive that began on 19 November 1942 encircled the Sixth Army in four days. Hitler "
        "forbade it to break out.",
        kind="key",
        eagles=+1,
    ),
    EventCard(
        "eastern-push",
        "The Summer Offensive",
        5,
        (Support(+1), Post("wehrmacht", "borisov")),
        "On 28 June 1942 the army set out for the Volga and the oil of the Caucasus.",
        kind="yellow",
    ),
    EventCard(
        "general-plan",
        "The Plan for the East",
        5,
        (Motivate("all", +1), MoveLeaders(("himmler",), "wasserburg"), Show("wasserburg")),
        "Himmler's planners proposed to deport, enslave or kill tens of millions of people, to make room "
        "for German settlers.",
        kind="yellow",
    ),
    EventCard(
        "el-alamein",
        "El Alamein",
        5,
        (Support(-1), Burn(2)),
        "In November 1942 the British Eighth Army broke Rommel's line in Egypt. He retreated in spite of "
        "Hitler's order to stand.",
    ),
    EventCard(
        "casablanca",
        "Unconditional Surrender",
        5,
        (Motivate("all", -1), AllDiscard()),
        "At Casablanca in January 1943 the Allies demanded unconditional surrender. The conspirators could "
        "no longer promise the generals a negotiated peace.",
    ),
    EventCard(
        "heydrich",
        "Heydrich Is Killed",
        5,
        (MoveLeaders(LEADERS, "chancellery"), Roundup("prague")),
        "Jozef Gabčík and Jan Kubiš fatally wounded Reinhard Heydrich in Prague on 27 May 1942. In reprisal "
        "the Germans destroyed Lidice and Ležáky, and murdered thousands.",
    ),
    EventCard(
        "berghof-5",
        "Withdrawn to the Mountain",
        5,
        (MoveLeaders(("hitler", "bormann", "goebbels"), "berghof"),),
        "As the war turned, Hitler was seldom seen in public. He spent most of the spring of 1943 at the "
        "Berghof.",
        eagles=-1,
    ),
    EventCard(
        "bormann-5",
        "Bormann's Summons",
        5,
        (Visit("bormann", "arrest"),),
        "Head of the Party Chancellery from 1941, and Hitler's secretary from 1943, Bormann could ruin a "
        "man with a memorandum.",
    ),
    EventCard(
        "goering-5",
        "Goering Is Listening",
        5,
        (Visit("goering"), Motivate("abwehr", -1)),
        "Goering's Research Office tapped telephones across the Reich, those of officers and officials "
        "among them.",
    ),
    EventCard(
        "raid-5",
        "Gestapo Raid",
        5,
        (Raid(),),
        "Hans and Sophie Scholl and Christoph Probst, of the White Rose, were executed on 22 February 1943. "
        "In April, Bonhoeffer was arrested and Oster lost his post.",
        kind="raid",
        copies=3,
    ),
    EventCard(
        "atlantic-wall",
        "The Atlantic Wall",
        6,
        (SupportAtLeast(5), Burn(2)),
        "In November 1943 Hitler put the defence of the west first. Forced labourers built many of the "
        "bunkers along the coast.",
        kind="key",
        eagles=-1,
    ),
    EventCard(
        "kursk",
        "Defeat at Kursk",
        6,
        (Support(-1), MoveLeaders(("hitler",), "anlage-sued"), MoveLeaders(("bormann",), "posen")),
        "The last great German offensive in the east began on 5 July 1943, and was called off within two "
        "weeks.",
        kind="yellow",
    ),
    EventCard(
        "berlin-bombed",
        "Berlin Burns",
        6,
        (MoveLeaders(("hitler",), "chancellery"),),
        "Air raids in the winter of 1943 to 1944 killed thousands of Berliners, and left hundreds of "
        "thousands homeless.",
        eagles=+1,
    ),
    EventCard(
        "ghetto-uprising",
        "The Warsaw Ghetto Rises",
        6,
        (),
        "On 19 April 1943 some 700 Jewish fighters rose against the last deportations from Warsaw. With few "
        "weapons, they held out for nearly a month.",
        lasting="uprising",
    ),
    EventCard(
        "stalingrad",
        "Surrender at Stalingrad",
        6,
        (ResetSupport(),),
        "The last of the Sixth Army surrendered on 2 February 1943. Many Germans began to doubt that the "
        "war could be won.",
    ),
    EventCard(
        "convoys",
        "The Convoy Battles",
        6,
        (Support(+1), MoveLeaders(("bormann", "goebbels"), "wolfsschlucht")),
        "In March 1943 U-boats sank more than a hundred ships. By the end of May their own losses had "
        "driven them from the North Atlantic.",
    ),
    EventCard(
        "sicily",
        "Landings in Sicily",
        6,
        (Support(-1), MoveLeaders(("hitler",), "chancellery"), Post("abwehr", "chancellery")),
        "The Allies landed in Sicily on 10 July 1943. Mussolini was deposed fifteen days later.",
    ),
    EventCard(
        "slow-retreat",
        "The Long Retreat",
        6,
        (Retreat(),),
        "From the summer of 1943 the army fell back in the east, burning villages and deporting their "
        "people as it went.",
    ),
    EventCard(
        "hitler-6",
        "Hitler Comes to the Front",
        6,
        (Visit("hitler"),),
        "Hitler visited Army Group Centre at Smolensk on 13 March 1943. He flew home with a bomb on board, "
        "disguised as two bottles of liqueur; its fuse failed.",
        eagles=-2,
    ),
    EventCard(
        "raid-6",
        "Gestapo Raid",
        6,
        (Raid(),),
        "In January 1944 the Gestapo broke up the Solf circle, betrayed at a tea party, and arrested "
        "Helmuth James von Moltke.",
        kind="raid",
        copies=3,
    ),
    EventCard(
        "rome",
        "Rome Is Liberated",
        7,
        (Support(-1),),
        "American troops entered Rome on 4 June 1944.",
        kind="key",
    ),
    EventCard(
        "last-levy",
        "The Last Levy",
        7,
        (AllMayDraw(2),),
        "In the autumn of 1944 the regime called up the remaining men from sixteen to sixty for the "
        "Volkssturm.",
        kind="yellow",
    ),
    EventCard(
        "anzio",
        "Surprise at Anzio",
        7,
        (Silence("abwehr"),),
        "The Abwehr gave no warning of the landing at Anzio in January 1944. In February Canaris was "
        "dismissed, and Himmler began to take over his service.",
        kind="yellow",
    ),
    EventCard(
        "rockets",
        "The Rockets",
        7,
        (
            Support(+1),
            Motivate("all", +1),
            MoveLeaders(("goering",), "hannover"),
            MoveLeaders(("bormann",), "berghof"),
        ),
        "V-2 rockets fell on London and Antwerp from the autumn of 1944. About 20,000 prisoners died in the "
        "Mittelbau-Dora camps, which built them.",
    ),
    EventCard(
        "bunker",
        "Into the Bunker",
        7,
        (Suspect("all", +1), MoveLeaders(("hitler",), "chancellery")),
        "Hitler returned to Berlin on 16 January 1945, and spent his last weeks in the bunker under the "
        "Chancellery garden.",
    ),
    EventCard(
        "normandy",
        "The Normandy Landings",
        7,
        (ResetSupport(), MoveLeaders(("goebbels",), "ministry")),
        "The Allies landed in Normandy on 6 June 1944. Tresckow urged that the attempt be made even now, to "
        "show that some Germans had dared it.",
    ),
    EventCard(
        "gothic-line",
        "The Line Holds in Italy",
        7,
        (Support(+1),),
        "German defences in the Apennines held through the winter of 1944–45. Behind them, German troops "
        "massacred whole villages.",
    ),
    EventCard(
        "rommel",
        "Rommel's Forced Suicide",
        7,
        (Support(-1), MoveLeaders(("himmler",), "chancellery")),
        "Named under interrogation after 20 July, Rommel was made to take poison on 14 October 1944. He was "
        "given a state funeral.",
    ),
    EventCard(
        "documents",
        "The Safe at Zossen",
        7,
        (Defeat(),),
        "On 22 September 1944 the Gestapo found the conspiracy's files in a safe at Zossen. They recorded "
        "plans for a coup as far back as 1938.",
    ),
    EventCard(
        "raid-7",
        "Gestapo Raid",
        7,
        (Raid(),),
        "After 20 July 1944 the Gestapo arrested hundreds of suspects, and their families too. About two "
        "hundred people were put to death.",
        kind="raid",
        copies=3,
    ),
)
