setup-alone = Allein geht nur reines Rätseln, mit der Maschine als Gebieter. Hol einen zweiten Platz dazu.
setup-no-story = Es bleibt keine Geschichte übrig. Erlaube eine andere Schwierigkeit, oder meide weniger Themen.
setup-wheel = Das Rad hat { $wanted } Felder, nicht { $given }.
setup-numbers = Es gibt { $wanted } Zahlenkarten, nicht { $given }.
