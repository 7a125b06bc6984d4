too-old =
    .title = Dieser Browser ist zu alt für Blacktable.
    .needs = Nötig ist mindestens Chrome 94, Firefox 98 oder Safari 15.4 (iOS 15.4).
    .advice = Aktualisiere ihn oder nimm ein anderes Gerät. Einen älteren Fernseher kannst du an einen Laptop anschließen.
