television-more = und { $count } weitere
