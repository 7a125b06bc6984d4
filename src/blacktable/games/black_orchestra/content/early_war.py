"""The events of stages 1 to 3: from 1938 to the end of 1940."""

from ..model.cards import EventCard
from ..model.terms import LEADERS
from ..rules.effects.common import Burn, Motivate, MoveLeaders, Support, Suspect
from ..rules.effects.event_cards import Crackdown, LeadersHome, Post, ResetSupport, Show, SupportAtLeast
from ..rules.effects.raid import Raid
from ..rules.effects.visits import Visit

EARLY_WAR = (
    EventCard(
        "munich-agreement",
        "Settlement at Munich",
        1,
        (Support(+1), Burn(2)),
        "On 30 September 1938 Britain, France and Italy agreed that Germany should have the Sudetenland. A "
        "coup planned for the outbreak of war lost its occasion.",
        kind="key",
    ),
    EventCard(
        "blomberg-fritsch",
        "The Generals Are Ousted",
        1,
        (Support(+1), MoveLeaders(("goering",), "chancellery")),
        "Early in 1938 a scandal and a false charge removed the war minister, Blomberg, and the army's "
        "commander, Fritsch. Hitler took direct command of the armed forces.",
        kind="yellow",
    ),
    EventCard(
        "anschluss",
        "Austria Annexed",
        1,
        (Support(+1), MoveLeaders(("hitler", "goering"), "munich")),
        "German troops entered Austria on 12 March 1938. Mass arrests, and the public humiliation of "
        "Vienna's Jews, began at once.",
        kind="yellow",
    ),
    EventCard(
        "parade",
        "Troops on Parade",
        1,
        (MoveLeaders(("hitler", "goebbels", "hess"), "zeughaus"), Suspect("wehrmacht-in-berlin", -1)),
        "Each March the regime honoured its war dead on Unter den Linden. In 1943 Gersdorff waited in the "
        "Zeughaus with a bomb in his coat, but Hitler left too soon.",
        eagles=-2,
    ),
    EventCard(
        "berlin-speech",
        "Speech at the Sportpalast",
        1,
        (ResetSupport(), MoveLeaders(("hitler", "goebbels"), "sportpalast"), Suspect("berlin", -1)),
        "On 26 September 1938 Hitler threatened Czechoslovakia before a packed hall. The next day Berliners "
        "watched troops go by in near silence.",
    ),
    EventCard(
        "party-rally",
        "The Nuremberg Rally",
        1,
        (MoveLeaders(LEADERS, "nuremberg"),),
        "Every year from 1933 to 1938, late summer brought the party's leaders and hundreds of thousands of "
        "followers to Nuremberg.",
    ),
    EventCard(
        "leadership-dispute",
        "Rivals at Court",
        1,
        (
            MoveLeaders(("bormann",), "hannover"),
            MoveLeaders(("goering",), "tannenberg"),
            MoveLeaders(("himmler",), "nuremberg"),
        ),
        "Hitler gave his lieutenants overlapping powers. They competed for his favour, often by proposing "
        "harsher measures.",
    ),
    EventCard(
        "november-pogrom",
        "The November Pogrom",
        1,
        (Motivate("all", +1), LeadersHome()),
        "On 9 and 10 November 1938 the SA, the SS and party members burned synagogues, and beat and murdered "
        "Jews. The police sent about 30,000 Jewish men to concentration camps.",
    ),
    EventCard(
        "investigation",
        "A File Is Opened",
        1,
        (Suspect("all", +1),),
        "The Gestapo had few officers for so large a country. Many of its cases began with a denunciation "
        "by a neighbour or a colleague.",
    ),
    EventCard(
        "assassin-1",
        "A Lone Plotter Is Caught",
        1,
        (Crackdown(), MoveLeaders(("hitler",), "chancellery")),
        "The Swiss student Maurice Bavaud tried to get within pistol range of Hitler in Munich in November "
        "1938. He was beheaded in 1941.",
    ),
    EventCard(
        "goebbels-1",
        "Goebbels Wants a Word",
        1,
        (Visit("goebbels", "speech"),),
        "Joseph Goebbels, minister of propaganda from 1933, controlled the press, radio and film, and "
        "incited the November pogrom.",
    ),
    EventCard(
        "himmler-1",
        "Himmler Takes an Interest",
        1,
        (Visit("himmler", "gamble"),),
        "Heinrich Himmler led the SS, and from 1936 all the German police. The concentration camps answered "
        "to him.",
    ),
    EventCard(
        "poland",
        "Poland Invaded",
        2,
        (Support(+2),),
        "Germany attacked Poland on 1 September 1939, and Britain and France declared war two days later. "
        "Mass shootings of civilians began behind the front.",
        kind="key",
    ),
    EventCard(
        "soviet-pact",
        "The Pact with Stalin",
        2,
        (Support(+1), MoveLeaders(("bormann", "hess"), "berghof")),
        "On 23 August 1939 Germany and the Soviet Union promised not to attack each other. A secret "
        "protocol divided eastern Europe between them.",
        kind="yellow",
    ),
    EventCard(
        "last-rally",
        "Lost in the Crowd",
        2,
        (ResetSupport(), MoveLeaders(LEADERS, "nuremberg")),
        "The rally of September 1938 was the last. The next, to be called the Rally of Peace, was cancelled "
        "days before the attack on Poland.",
        kind="yellow",
        lasting="rally",
    ),
    EventCard(
        "sudetenland",
        "Into the Sudetenland",
        2,
        (Support(+1),),
        "In October 1938 German troops occupied Czechoslovakia's borderlands, and with them its main "
        "fortifications.",
        kind="yellow",
    ),
    EventCard(
        "czechoslovakia",
        "Czechoslovakia Broken Up",
        2,
        (Support(+1), MoveLeaders(("hitler",), "vienna"), Show("vienna")),
        "On 15 March 1939 German troops entered Prague, in breach of the promises made at Munich.",
        kind="yellow",
    ),
    EventCard(
        "war-plans",
        "Plans for War",
        2,
        (MoveLeaders(("himmler", "goering", "hess"), "adlerhorst"),),
        "On 23 May 1939 Hitler told his commanders that he would attack Poland at the first suitable "
        "opportunity.",
    ),
    EventCard(
        "party-business",
        "Party Business",
        2,
        (MoveLeaders(("bormann", "goebbels"), "munich"), Show("munich")),
        "The party kept its headquarters in Munich, where its leaders met each November to mark the failed "
        "putsch of 1923.",
    ),
    EventCard(
        "racial-laws",
        "Persecution by Decree",
        2,
        (Motivate("all", +1),),
        "After the Nuremberg Laws of 1935, hundreds of decrees took from German Jews their professions, "
        "their schools and their property.",
    ),
    EventCard(
        "assassin-2",
        "The Beer Hall Bomb",
        2,
        (Crackdown(), MoveLeaders(("hitler",), "chancellery")),
        "On 8 November 1939 a bomb built by Georg Elser, a joiner working alone, missed Hitler by thirteen "
        "minutes. Elser was murdered at Dachau in April 1945.",
    ),
    EventCard(
        "hess-2",
        "An Errand for Hess",
        2,
        (Visit("hess", "flight"),),
        "Rudolf Hess was Hitler's deputy in the party, and a keen pilot. His influence faded as the war "
        "began.",
    ),
    EventCard(
        "bormann-2",
        "A Favour for Bormann",
        2,
        (Visit("bormann", "favour"),),
        "Martin Bormann ran Hess's staff and Hitler's private finances, and came to control who might see "
        "Hitler.",
    ),
    EventCard(
        "raid-2",
        "Gestapo Raid",
        2,
        (Raid(),),
        "From September 1939 the Gestapo was part of Heydrich's Reich Security Main Office. It could "
        "imprison anyone without trial.",
        kind="raid",
    ),
    EventCard(
        "sea-lion",
        "The Invasion Is Put Off",
        3,
        (Motivate("all", -1),),
        "On 17 September 1940, having failed to win the air, Hitler postponed the invasion of Britain "
        "indefinitely.",
        kind="key",
    ),
    EventCard(
        "western-offensive",
        "Attack in the West",
        3,
        (Post("wehrmacht", "adlerhorst"),),
        "On 10 May 1940 Germany attacked the Netherlands, Belgium, Luxembourg and France. Oster had given "
        "the date to the Dutch military attaché.",
        kind="yellow",
    ),
    EventCard(
        "norway",
        "Landings in Norway",
        3,
        (Support(+1),),
        "Germany invaded Denmark and Norway on 9 April 1940. Norway fought on for two months.",
        kind="yellow",
    ),
    EventCard(
        "fall-of-paris",
        "Paris Falls",
        3,
        (SupportAtLeast(5), Motivate("all", -1)),
        "German troops entered Paris on 14 June 1940. Hitler's standing at home had never been higher, nor "
        "a coup less likely.",
        kind="yellow",
    ),
    EventCard(
        "ghettos",
        "The Ghettos Are Sealed",
        3,
        (Motivate("all", +1), MoveLeaders(("himmler",), "warsaw"), Show("warsaw")),
        "The Warsaw ghetto was sealed in November 1940. Some 400,000 Jews were confined there, and tens of "
        "thousands died of hunger and disease.",
    ),
    EventCard(
        "blitz",
        "The Blitz",
        3,
        (Support(+1), MoveLeaders(("hess",), "prague"), Show("prague")),
        "From September 1940 to May 1941, German air raids killed more than 40,000 civilians in Britain.",
    ),
    EventCard(
        "first-bombs",
        "Bombers over Germany",
        3,
        (Support(+1),),
        "British aircraft first bombed Berlin on the night of 25 August 1940. The damage was slight, and "
        "the shock great.",
        eagles=+1,
    ),
    EventCard(
        "berghof-3",
        "Summer at the Berghof",
        3,
        (MoveLeaders(("hitler", "himmler", "goebbels", "bormann"), "berghof"),),
        "At his house above Berchtesgaden, on 31 July 1940, Hitler told his commanders that he meant to "
        "attack the Soviet Union in the spring.",
    ),
    EventCard(
        "hitler-3",
        "An Audience with Hitler",
        3,
        (Visit("hitler", "audience"),),
        "Every soldier had sworn an oath to Hitler in person. Many senior commanders also took large secret "
        "gifts from him.",
    ),
    EventCard(
        "goering-3",
        "A Gift for Goering",
        3,
        (Visit("goering", "gifts"),),
        "Hermann Goering led the air force and the Four Year Plan. He filled his estate with art looted "
        "from Jewish owners and occupied countries.",
    ),
    EventCard(
        "raid-3",
        "Gestapo Raid",
        3,
        (Raid(),),
        "Listening to foreign radio had been a crime since the war began. Passing on what one heard could "
        "be punished by death.",
        kind="raid",
        copies=2,
    ),
)
