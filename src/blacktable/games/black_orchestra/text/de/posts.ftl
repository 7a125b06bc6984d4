post-pointing = { $name } zeigt auf: { WORD($what, of: "name") }
    .button = Zeigen
post-suggestion = { $name } schlägt vor: { $move }
    .action = Zug vorschlagen
    .button = Als Ziel vorschlagen
    .take = Machen
    .declined = Nein
post-suggestion-replied = Abgelehnt: { $move }
