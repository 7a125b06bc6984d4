too-old =
    .title = This browser is too old for Blacktable.
    .needs = It needs at least Chrome 94, Firefox 98 or Safari 15.4 (iOS 15.4).
    .advice = Update it, or use another device. An older television can show a laptop’s screen.
