choose = Choose
    .typing = , or just type
    .passing = , or Enter to go on
    .some = { $field }: { $min } to { $max } of these, with spaces between
    .split = { $field }: { $total } in all, a number for each of { $among }
    .numbers = Give numbers from { $low } to { $high }; b goes back, and q quits.
you-leave = You leave the table.
