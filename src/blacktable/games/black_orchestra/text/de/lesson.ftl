## Die Lektion: `.table` hört der ganze Tisch, `.alone` liest, wer die Züge selbst macht

lesson-goal =
    .table = Ihr seid Verschwörer im NS-Staat und müsst Hitler töten. Ihr gewinnt oder verliert gemeinsam.
    .alone = Deutschland, 1938. Du und Ben seid Verschwörer, und ihr wollt Hitler töten. Du spielst Kordt, Ben spielt Canaris. Ihr gewinnt oder verliert gemeinsam.
lesson-time =
    .table = Ihr verliert, wenn in der siebten Phase des Krieges die Zeit abläuft oder ihr alle in Haft seid.
    .alone = Die Zeit läuft. Jeder Zug verbraucht ein Ereignis, über sieben Phasen des Krieges. Ihr verliert, wenn keines mehr übrig ist, wenn in der letzten Phase eure Papiere auftauchen oder wenn alle in Haft sind.
lesson-needs =
    .alone = Für den Anschlag braucht einer von euch dreierlei: die Motivation „Entschlossen“, einen Plan und Hitler dort, wo der Plan ihn verlangt. Dann wird gewürfelt; Gegenstände bringen mehr Würfel.
lesson-move =
    .alone = Du hast drei Aktionen pro Zug, und ein Schritt auf der Karte kostet eine. Tippe in Berlin auf das Zeughaus und dann auf „Hingehen“.
lesson-search =
    .alone = Das „?“ hier ist ein verdeckter Gegenstand. Tippe auf „Suchen“, um ihn aufzudecken.
lesson-procure =
    .alone = Schlüssel. Gegenstände bringen Würfel für Anschläge oder senken den Verdacht, wenn du sie ablieferst. Tippe auf „Beschaffen“.
lesson-end-turn =
    .table = Jeder Zug hat drei Aktionen. Kordt ist gereist, hat gesucht und einen Gegenstand beschafft. Dann folgt ein Ereignis.
    .alone = Deine drei Aktionen sind verbraucht. Tippe auf „Zugende“; dann folgt ein Ereignis.
lesson-suspicion =
    .table = Dieses erhöht den Verdacht. Bei „Extrem“ verhaftet euch die nächste Razzia. Abgelieferte Gegenstände senken ihn.
    .alone = Das Ereignis hat deinen Verdacht, das Auge, auf „Hoch“ gehoben. Bei „Extrem“ bringt dich die nächste Razzia in Haft, bis dich ein Partner oder ein glücklicher Wurf befreit.
lesson-partner =
    .table = Zuschlagen kann nur, wer entschlossen ist. Also konspiriert: Drei Treffer heben die Motivation. Zahlen bringen Aktionen, Adler Verdacht.
    .alone = Ben konspiriert, mit einem Würfel pro Aktion. Drei Treffer heben bei einem von euch die Motivation, die Flamme; er wählt dich. Zahlen wären zusätzliche Aktionen, Adler erhöhen den Verdacht.
lesson-support =
    .alone = Ein Ereignis hat Hitlers Rückhalt im Militär erhöht. So viele Treffer muss dein Anschlag würfeln: je niedriger, desto besser.
lesson-conspire =
    .alone = Du bist jetzt „Skeptisch“, zwei Stufen unter „Entschlossen“. Tippe auf „Konspirieren“ und wirf 3 Würfel. Das geht einmal pro Zug.
lesson-rally =
    .alone = Drei Treffer! Sie könnten auch den Rückhalt senken, doch einer von euch muss „Entschlossen“ werden. Gib Kordt die Motivation.
lesson-levels =
    .table = Die Motivation reicht von „Zaghaft“ bis „Kompromisslos“. Meist genügt „Entschlossen“; zwei Pläne verlangen die höchste Stufe.
    .alone = Du bist jetzt „Zuversichtlich“, also wirkt deine Fähigkeit. Danach kommt „Entschlossen“, das für die meisten Pläne genügt. Zwei Pläne verlangen die höchste Stufe: „Kompromisslos“.
lesson-share =
    .table = Alles liegt offen, also plant gemeinsam. Canaris findet Gift und Informationen und gibt sie Kordt.
    .alone = Dein Zug endet. Ben würfelt Zahlen, also mehr Aktionen, findet Gift und Informationen und gibt dir beides. Verschwörer am selben Ort können Gegenstände und Karten teilen.
lesson-deliver =
    .alone = Bei hohem Verdacht verrät schon ein Adler den Anschlag. Die meisten Orte verlangen einen Gegenstand, sobald ihr Plättchen fort ist, dieser hier Schlüssel. Liefere sie ab.
lesson-draw =
    .alone = Dein Verdacht ist gering. Nun brauchst du einen Plan. Pläne liegen im Stapel, neben anderen nützlichen Karten. Tippe auf „Ziehen“.
lesson-plot =
    .table = Zieht Karten, bis ihr einen Plan habt. Er sagt, wo Hitler sein muss und was Würfel bringt.
    .alone = Ein Plan! Tippe auf die Karte, um sie zu lesen. Für diesen musst du in Berlin an Hitlers Ort sein. Gift und Informationen bringen je einen Würfel, und als Zivilist bekommst du noch einen.
lesson-limits =
    .table = Wer zaghaft ist, hält nur zwei Karten, danach vier bis sechs. Dazu tragt ihr drei oder vier Gegenstände.
    .alone = Auch Pläne zählen zum Handlimit. Wer zaghaft ist, hält nur 2 Karten; ab „Skeptisch“ sind es 6. Du trägst 4 Gegenstände. In größeren Runden ist beides weniger. Was zu viel ist, wirfst du sofort ab.
lesson-approach =
    .table = Ereignisse bewegen Hitler und sein Gefolge. Wer den Zug bei ihnen beginnt, wird bestraft.
    .alone = Einen Zug später bist du dank Ben entschlossen, und Hitler spricht im Sportpalast. Schließ den Bericht und geh dorthin. Wer den Zug bei der Führung beginnt, wird bestraft; wer hinzukommt, nicht.
lesson-strike =
    .alone = Du bist entschlossen, hast einen Plan, und Hitler ist hier. Tippe auf „Anschlag“, sieh dir die Chancen an und wage ihn mit 4 Würfeln.
lesson-roll =
    .table = Kordt schlägt zu. Er braucht so viele Treffer, wie Hitler Rückhalt hat, bei euch anfangs { $difficulty ->
            [easy] 2
            [hard] 4
           *[standard] 3
        }. Zu viele Adler bedeuten Haft: drei bei geringem Verdacht, bei hohem schon einer.
    .alone = Du brauchst 3 Treffer. Adler bringen dich in Haft: drei bei geringem Verdacht, zwei bei mittlerem, sonst einer. Bei zu wenigen Treffern behältst du den Plan für einen neuen Versuch. Würfle!
lesson-won =
    .table = Genug Treffer: Hitler ist tot, ihr alle gewinnt. Bei zu wenigen dürft ihr es erneut versuchen.
    .alone = Drei Treffer erreichen seinen Rückhalt, und ein Adler verrät dich nicht. Hitler ist tot, ihr beide gewinnt. Je früher die Phase, desto mehr Leben sind gerettet.
lesson-onward =
    .table = { $deputy_plots ->
            [true] Bei euch können Anschläge auch dem Gefolge gelten.{ " " }
           *[other] { "" }
        }{ $shared_items ->
            [true] Auch Gegenstände von Partnern am Ort zählen.{ " " }
           *[other] { "" }
        }Also: Fasst Mut, findet einen Plan, sammelt seine Gegenstände und bleibt unauffällig.
    .alone = Echte Würfel sind weniger gnädig, und meist braucht es viele Züge. Mach einen Verschwörer entschlossen, zieh einen Plan, sammle Gegenstände, halte den Verdacht gering und schlag zu, bevor die Ereignisse ausgehen.

## Tipps am echten Tisch

tip-choose = Gemeinsam müsst ihr Hitler töten, bevor die Ereignisse ausgehen. Für den Anfang taugt jeder Verschwörer.
tip-goal = Um Hitler zu töten, muss einer entschlossen sein, einen Plan haben und ihn erreichen, ehe die Zeit abläuft.
tip-dissent = Drei Treffer haben den Unmut gefüllt. Stärke immer denselben Verschwörer: Einer genügt für den Anschlag.
tip-interrogation = Entscheide allein und ohne Rat. Die anderen erfahren nur, was du gewählt hast.
tip-limit = Wer zaghaft ist, hält nur 2 Karten, Pläne mitgezählt. Eine Stufe Motivation bringt die volle Hand.
tip-strike = Du kannst zuschlagen. Wäge erst ab: Du brauchst so viele Treffer, wie Hitler Rückhalt hat.
tip-search = Das „?“ hier ist ein verdeckter Gegenstand. „Suchen“ deckt ihn auf.
tip-procure = Gegenstände bringen Würfel oder senken abgeliefert den Verdacht. „Beschaffen“ nimmt diesen.
tip-deliver = Dieser Ort verlangt einen Gegenstand, den du hast. Liefere ihn ab, um Verdacht zu senken.
tip-plot = Du hast einen Plan. Tippe darauf: Du siehst, was fehlt, was hilft, und die genauen Chancen.
tip-prison = Ein Häftling könnte reden. Befreit ihn in der Gestapo-Zentrale: Sind alle in Haft, verliert ihr.
tip-extreme = Die nächste Razzia verhaftet jeden mit extremem Verdacht. Liefert bald etwas ab, und konspiriert bis dahin nicht.
tip-suspicion = Bei hohem Verdacht verrät ein Adler den Anschlag. Eine Lieferung senkt ihn; jeder Ort zeigt, was er verlangt.
tip-leader = Wer den Zug bei einem Mitglied der Führung beginnt, wird bestraft. Tippe auf den Ort, um zu sehen, wie.
tip-time = Jede Phase öffnet mehr von der Karte. Mit Phase 7 läuft die Zeit ab, und ihr verliert.
tip-conspire = Motivation kommt vor allem vom Konspirieren, und einen Plan findest du beim Ziehen.
tip-cards = Eine Karte mit goldenem Rand ist jetzt spielbar. Eine mit „!“ erhöht bei einer Razzia den Verdacht.
tip-support = Der Rückhalt sagt, wie viele Treffer ein Anschlag braucht. Unmut und manche Karten senken ihn.
tip-share = Verschwörer am selben Ort können teilen. Sammelt Plan und Gegenstände in einer Hand.
tip-ability = Ab der Motivation „Zuversichtlich“ wirkt die Fähigkeit eines Verschwörers. Tippe auf „Fähigkeit“.
tip-zealous = „Entschlossen“ genügt für die meisten Pläne. Zwei verlangen „Kompromisslos“: Tippe auf den Plan, um nachzusehen.
tip-documents = Das ist die letzte Phase, und eines ihrer Ereignisse beendet das Spiel sofort. Schlagt bald zu.
