television-more = and { $count } more
