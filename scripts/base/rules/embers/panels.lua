local embers = require "embers"
local power_row = require "embers.power_row"

local WAITING, SPENT = "#ffb060", "#848aa0"

---@param kind Type
---@return Row
local function listed_power(kind)
  local row, affordable = power_row(kind)
  row.text = row.value .. " oil"
  row.color = affordable and kind.color or SPENT
  return row
end

---@return Row[]
local function waiting()
  local due = embers.due()
  if due < 1 then return {} end
  return { { id = "ember_due", label = "New ember", value = due, action = "choose_ember", color = WAITING } }
end

define.panel("powers", { order = 19, rows = waiting })

define.panel("embers", {
  title = "Embers",
  help = "see your embers, and call on their powers",
  keys = { "I" },
  yields = true,
  rows = function()
    local rows, steady = waiting(), {}
    for _, kind in ipairs(embers.owned()) do
      table.insert(kind.oil_cost and rows or steady, kind.oil_cost and listed_power(kind) or kind)
    end
    for _, kind in ipairs(steady) do
      table.insert(rows, { id = kind.id, label = kind.name, heading = true, color = kind.color })
      table.insert(rows, { label = kind.description })
    end
    return rows[1] and rows or { { label = "None yet. Each level's key brings one." } }
  end,
})
