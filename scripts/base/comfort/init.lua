-- What saves the player keys: routines, what stops them, and hints. None of it is a rule.
require "comfort.explore"
require "comfort.travel"
require "comfort.stairs"
require "comfort.run"
require "comfort.rest"
require "comfort.hints"

patch.game { run_routine = "run", travel_routine = "travel", interrupt = require "comfort.interrupt" }
