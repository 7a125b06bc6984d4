post-promise = { $name } verspricht { SEAT($to) }: „{ $text }“
    .action = Gefallen versprechen
    .help = Alle sehen es, und nichts bindet dich.
    .kept = Gehalten
    .broken = Gebrochen
post-promise-replied = { $name } hat ein Versprechen an { SEAT($to) } { $reply ->
        [kept] gehalten
       *[broken] gebrochen
    }: „{ $text }“
field-to = An
    .value = { SEAT($value) }
