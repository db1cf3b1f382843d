local helpers = {}

function helpers.hall(legend)
  dev.scene(
    [[
    ##############
    #@...........#
    #............#
    ##############
  ]],
    legend
  )
  return game.hero
end

local tools = 0

-- Uses an item whose on_use is `effect`, and returns what dev.act does.
function helpers.tool(effect)
  tools = tools + 1
  define.item("tool" .. tools, { like = "thing", on_use = effect })
  return game.hero:give("tool" .. tools)
end

function helpers.wait(turns)
  for _ = 1, turns do
    assert(dev.act("wait"))
  end
end

return helpers
