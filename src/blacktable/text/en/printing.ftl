print-advice = Print on both sides, turning on the long edge, at 100% and with no margins. Cut along the dashes. Icons: game-icons.net, CC BY 3.0.
