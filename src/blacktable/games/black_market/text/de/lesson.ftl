## Die Lektion: `.table` hört der ganze Tisch, `.alone` liest, wer die Züge selbst macht

lesson-goal =
    .table = Ein Schwarzmarkt im Krieg. Wer nach { $turns ->
            [one] einer Runde
           *[other] { $turns } Runden
        } die meisten Münzen hat, gewinnt. Ihr beginnt mit { $coins }. Hier ein kurzes Beispiel.
    .alone = Du bist Ada und handelst im Krieg. Wer nach der letzten Runde die meisten Münzen hat, gewinnt. Du verdienst, indem du Waren billig kaufst und in einer späteren Runde teuer verkaufst.
lesson-prices =
    .table = Jede Runde kommen { $stock } Einheiten aus dem Beutel. Ein Würfel gibt jeder Ware ihren Preis, von 1 bis { $sides }. Kauft billig und verkauft später teuer.
    .alone = Jede Runde kommen { $stock } Einheiten aus dem Beutel, und ein Würfel gibt jeder Ware ihren Preis, von 1 bis { $sides }. Eine 1 oder 2 ist günstig. Brot zu 5 nicht.
lesson-bid =
    .alone = Alle bieten gleichzeitig, nie unter dem Würfel. Ein Gebot ist bindend, aber du zahlst nur, wenn es gewinnt. Biete auf die Kühe: Tippe auf „Alle 3“.
lesson-outbid =
    .table = Alle bieten gleichzeitig und offen. Ada wollte die Kühe zu 1, doch Ben bietet 2, und der höchste Preis gewinnt.
    .alone = Ben bietet 2 pro Kuh, und der höchste Preis gewinnt. Im Schnitt fällt eine 3½, also lohnt sich 3 noch. Tippe wieder auf „Alle 3“, um 3 zu bieten.
lesson-done =
    .table = Ada erhöht auf 3. Ein Gebot ist bindend und muss gedeckt sein. Sind alle fertig, wird bezahlt.{ $limits ->
            [true] { " " }Ein geheimes Limit kann auch für euch bieten.
           *[other] { "" }
        }
    .alone = Ben gibt nach, und Cy bietet auf Treibstoff. Der Markt schließt, wenn alle fertig sind. Tippe auf „Fertig geboten“.
lesson-famine =
    .table = Neue Runde, neue Preise. Doch { $famine } Einsen bedeuten Hungersnot: Alle verlieren von jeder ihrer Waren eine Einheit.
    .alone = Du hast 9 für drei Kühe bezahlt, und Runde 2 beginnt. Doch drei Würfel zeigen eine 1: Hungersnot! Alle verlieren von jeder ihrer Waren eine Einheit. Dir bleiben zwei Kühe.
lesson-sell =
    .table = Vor dem Bieten dürft ihr jede Ware, die ausliegt, zum Würfelpreis verkaufen. Adas zwei Kühe bringen je 6.
    .alone = Vor dem Bieten darfst du jede Ware, die ausliegt, zum Würfelpreis verkaufen. Kühe stehen bei 6! Wähle beide Kühe und tippe dann auf „Für 12 verkaufen“.
lesson-stock-up =
    .alone = Das ist die letzte Runde. Was du am Ende besitzt, wird zu einem letzten Wurf verkauft; zum Preis von 1 verlierst du also nie. Biete auf alle 3 Kartoffeln.
lesson-tie =
    .table = Jede Runde ist jemand am Zug und trägt die Pelzmütze. Wer am Zug ist, gewinnt jeden eigenen Gleichstand.
    .alone = Jede Runde ist jemand am Zug, jetzt du: Du würdest jeden eigenen Gleichstand gewinnen. Ben und Cy bieten beide 1 für die Arznei. Tippe auf „Fertig geboten“.
lesson-share =
    .table = Ben und Cy bieten gleich viel für die Arznei, also entscheidet Ada. Versprecht ihr, was ihr wollt: Nichts davon bindet.
    .alone = Wer am Zug ist, entscheidet die Gleichstände der anderen, ganz nach Belieben. Gib die Arznei Ben oder Cy.
lesson-end =
    .table = { $ending ->
            [armistice] Nach der letzten Runde wird alles zu einem letzten Wurf verkauft.
           *[other] Nach der letzten Runde zählen nur Münzen, also verkauft rechtzeitig.
        } Der vollste Geldbeutel gewinnt. Gute Geschäfte!
    .alone = Der Krieg ist aus, und alle Waren wurden zu einem letzten Wurf verkauft. Du gewinnst mit 27 Münzen, weil du für Kühe und Kartoffeln mehr bekommen als bezahlt hast.
lesson-onward =
    .alone = Ein echtes Spiel hat { $turns } Runden, und du beginnst mit { $coins } Münzen. Kauf zu 1 bis 3, verkauf zu 5 oder 6, behalte Geld für das nächste Schnäppchen und denk daran: Wer wartet, riskiert eine Hungersnot.

## Tipps am echten Tisch

tip-bid = Die meisten Münzen siegen. Der Würfel zeigt den Tagespreis: Kauf billig, verkauf später teuer.
tip-sell = Verkauft wird zum Würfelpreis; ein hoher Wurf ist gut. Wer wartet, riskiert eine Hungersnot.
tip-share = Du bist am Zug und entscheidest diesen Gleichstand, wie du willst.
tip-limit = „Für mich bieten“ setzt ein geheimes Limit. Es erhöht für dich, nur so weit wie nötig.
tip-famine = Zu viele Einsen bringen Hungersnot: Alle verlieren von jeder ihrer Waren eine Einheit.
tip-outbid = Wer überboten ist, zahlt nichts und darf neu bieten. Der Markt schließt, wenn alle fertig sind.
