-- Lets the bot play to the liveliest moment that it has on depths 3 to 9, and saves that for the picture.
-- luacheck: read globals dev
local function liveliness()
  local level, hero, score, kinds = game.level, game.hero, 0, {}
  for x = math.max(hero.x - 14, 0), math.min(hero.x + 14, level.width - 1) do
    for y = math.max(hero.y - 9, 0), math.min(hero.y + 9, level.height - 1) do
      if level:visible(x, y) then
        score = score + 1
        for _, thing in ipairs(level:at(x, y)) do
          if not kinds[thing.type] then score = score + (thing.threat and 45 or thing.light and 35 or 12) end
          kinds[thing.type] = true
        end
      elseif level:seen(x, y) then
        score = score + 0.5
      end
    end
  end
  return score
end

local best = 0
while game.depth < 10 and dev.autoplay(2) == 2 do
  local score = game.depth >= 3 and not dev.options() and liveliness() or 0
  if score > best then
    best = score
    dev.save("moment")
  end
end
assert(best > 0, "the bot did not reach depth 3 on this seed")
