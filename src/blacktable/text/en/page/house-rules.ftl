## House rules

house-edit = Edit
house-show = Show
house-add = Add one
house-remove = Remove number { $number }
house-apply = Apply
house-preset = Preset
    .help = Save these options, the timer and the coach for another evening.
house-presets = Presets
house-name = Save the present options as
house-save = Save
house-open = Open a preset's file
house-download = Download { $name }
house-forget = Delete { $name }
    .text = This preset is kept only on this device, and can't be brought back.
    .action = Delete
house-bad-preset = That file is not a preset for this game.
