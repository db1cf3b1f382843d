local ending = { LAST_DEPTH = 12, score = require "hero.score" }

return ending
