-- Prints a level from each of the game's generators in the Moving AI Lab's map format, each after a line with its name.
-- luacheck: read globals dev
local depths = { { "standard", 1 }, { "warren", 4 }, { "caves", 5 }, { "rotunda", 6 }, { "keep", 7 } }

for _, entry in ipairs(depths) do
  dev.start { seed = 1, depth = entry[2] }
  local level = game.level
  print("level " .. entry[1])
  print(("type octile\nheight %d\nwidth %d\nmap"):format(level.height, level.width))
  for y = 0, level.height - 1 do
    local row = {}
    for x = 0, level.width - 1 do
      row[x + 1] = level:passable(x, y) and "." or "@"
    end
    print(table.concat(row))
  end
end
