print-advice = Beidseitig über die lange Kante drucken, mit 100 % und ohne Ränder. An den Strichen schneiden. Symbole: game-icons.net, CC BY 3.0.
