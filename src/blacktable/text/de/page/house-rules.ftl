## House rules

house-edit = Ändern
house-show = Ansehen
house-add = Hinzufügen
house-remove = Nummer { $number } entfernen
house-apply = Übernehmen
house-preset = Voreinstellung
    .help = Speichere diese Optionen samt Zeitlimit und Ratgeber für einen anderen Abend.
house-presets = Voreinstellungen
house-name = Die jetzigen Optionen speichern als
house-save = Speichern
house-open = Datei mit einer Voreinstellung öffnen
house-download = { $name } herunterladen
house-forget = { $name } löschen
    .text = Diese Voreinstellung liegt nur auf diesem Gerät und lässt sich nicht wiederherstellen.
    .action = Löschen
house-bad-preset = Diese Datei ist keine Voreinstellung für dieses Spiel.
