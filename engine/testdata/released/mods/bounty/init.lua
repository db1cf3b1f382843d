-- A bounty board on each level: take a contract, kill the quarry, get paid.
local places = require "base:places"

define.event("bounty:taken", { details = { "quarry" } })
define.message("bounty:taken", { text = "You tear down the notice: {amount} {quarry}." })
define.message("bounty:paid", { text = "The contract is done. You are paid {amount} gold.", color = "#ffd700" })

---@return { quarry: string, need: integer, done: integer }[]
local function contracts()
  storage.contracts = storage.contracts or {}
  return storage.contracts
end

define.feature("bounty:board", {
  name = "bounty board",
  glyph = "¶",
  color = "#d8b060",
  passable = false,
  met_by = {
    hero = function(board)
      local counts, options = {}, {}
      for _, m in ipairs(board.level:monsters()) do
        counts[m.type] = (counts[m.type] or 0) + 1
      end
      for id, n in pairs(counts) do
        table.insert(options, { value = id, about = id, detail = n .. " for " .. n * 10 .. " gold" })
      end
      game.request_choice {
        title = "Bounties",
        prompt = "Which contract?",
        options = options,
        from = board,
        callback = "take",
        optional = true,
        data = counts,
      }
    end,
  },
  callbacks = {
    take = function(_, id, counts)
      if not id then return end
      table.insert(contracts(), { quarry = id, need = counts[id], done = 0 })
      emit("bounty:taken", { actor = game.hero, amount = counts[id], quarry = game.type(id).name })
    end,
  },
})

on("dies", function(event)
  for i, c in ipairs(contracts()) do
    if event.target.type == c.quarry then
      c.done = c.done + 1
      if c.done == c.need then
        game.hero.purse = game.hero.purse + 10 * c.need
        emit("bounty:paid", { actor = game.hero, amount = 10 * c.need })
        table.remove(contracts(), i)
      end
    end
  end
end)

define.panel("bounty:list", {
  title = "Contracts",
  keys = { "ctrl+b" },
  rows = function()
    local rows = {}
    for _, c in ipairs(storage.contracts or {}) do
      table.insert(rows, { about = c.quarry, value = c.done, max = c.need })
    end
    return rows
  end,
})

patch.generator("standard", {
  stages = {
    bounty_board = {
      order = 65,
      run = function(level)
        local start = places.start(level)
        level:spawn("bounty:board", places.nearest_free(level, start.x + 1, start.y))
      end,
    },
  },
})
