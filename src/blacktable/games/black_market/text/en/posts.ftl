post-promise = { $name } promises { SEAT($to) }: “{ $text }”
    .action = Promise a favour
    .help = Everyone sees it, and nothing holds you to it.
    .kept = Kept
    .broken = Broken
post-promise-replied = { $name } has { $reply ->
        [kept] kept
       *[broken] broken
    } a promise to { SEAT($to) }: “{ $text }”
field-to = To
    .value = { SEAT($value) }
