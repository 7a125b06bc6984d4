choose = Wähle
    .typing = , oder schreib einfach los
    .passing = , oder drück Enter, um weiterzuspielen
    .some = { $field }: { $min } bis { $max } davon, getrennt durch Leerzeichen
    .split = { $field }: insgesamt { $total }, je eine Zahl für { $among }
    .numbers = Gib Zahlen von { $low } bis { $high } ein. Mit b geht es zurück, q beendet das Spiel.
you-leave = Du verlässt den Tisch.
