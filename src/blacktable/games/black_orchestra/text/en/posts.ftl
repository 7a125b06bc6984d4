post-pointing = { $name } points at { WORD($what, of: "name") }.
    .button = Point
post-suggestion = { $name } suggests: { $move }
    .action = Suggest a move
    .button = Suggest going
    .take = Do it
    .declined = No
post-suggestion-replied = Turned down: { $move }
