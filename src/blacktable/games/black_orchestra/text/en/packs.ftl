## A pack's columns: the name, other headers that mean it, and the template's cell

deck-events = Events
    .also = Event
deck-cards = Conspirator cards
deck-plots = Plots
    .also = Plot
deck-interrogations = Interrogations
    .also = Interrogation
deck-sheets = Conspirator sheets
    .also = Conspirators, People

pack-title = Title
    .example = A New Card
pack-stage = Stage
    .example = 1
pack-kind = Kind
pack-copies = Copies
    .also = Count, Quantity
    .example = 1
pack-effects = Effects
    .also = Effect
    .example = motivate all +1
pack-eagles = Eagles
pack-lasting = Lasting
pack-history = History
pack-restricted = Restricted
pack-power = Power
pack-only_at = Only at
pack-picture = Picture
    .also = Icon
pack-reach = Reach
    .example = with
pack-items = Items
    .example = weapons, keys
pack-starred = Starred
pack-affiliation = Affiliation
    .example = abwehr
pack-team = Team
pack-zealous = Zealous
pack-fortified = Fortified
pack-berlin = Berlin
pack-stages = Stages
pack-option_a = Option A
    .example = support +1
pack-option_b = Option B
    .example = someone-suspected +2
pack-option_c = Option C
    .example = remove-tiles 2
pack-name = Name
    .example = Dohnanyi
pack-ability = Ability
    .example = cover
pack-full_name = Full name
pack-years = Years

## The first line of a card, in a preview and in print

face-event = Stage { $stage }{ $kind ->
        [key] , key event
        [yellow] , yellow
       *[other] { "" }
    }{ face-copies }
face-card = { $restricted ->
        [true] Restricted
       *[false] Ordinary
    }{ face-copies }
face-copies = { $copies ->
        [one] { "" }
       *[other] , { $copies } copies
    }

## What is wrong with a cell

bad-choices = { $close ->
        [true] It may be meant for '{ $choices }'
       *[false] Choose from { $choices }
    }
bad-effect = '{ $word }' is not an effect. { bad-choices }
bad-other-deck = '{ $word }' is an effect of another deck. { bad-choices }
bad-value = '{ $word }' does not fit in '{ $line }'. { bad-choices }
bad-form = write '{ $line }' as '{ $usage }'
bad-closed = the space '{ $space }' is not open in stage { $stage }
bad-raid = a raid can't be a key event or yellow
bad-effects-or-power = a card has either effects or a power
bad-only-at = name at most two spaces, and none for a card with a power
bad-power-copies = a card with a power has at most { $most } copies
bad-starred = '{ $item }' is not among the plot's items
bad-stages = list stages that follow one another, such as 3, 4, 5
bad-one-effect = an option is exactly one effect
bad-many-effects = a card has at most { $most } effects
bad-twice = '{ $line }' is there twice
bad-reserved = the game uses the id '{ $id }' for something else

## Why a table can't be dealt

setup-sheets = This team needs { $least } sheets.
setup-events = Stage { $stage } needs { $least } events, and has { $given }. Mix the pack with ours, or add some.
setup-cards = There are { $given } conspirator cards and plots, and this team needs { $least }.
setup-power = “{ $one }” and “{ $other }” have the same power. Keep one, with two copies.
setup-id = Cards of two decks have the id “{ $id }”.
