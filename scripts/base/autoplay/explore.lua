-- What exploring fetches, and what it says when it can do no more.
local carrier = require "autoplay.carrier"
local explore = require "std:explore"
local views = require "std:views"
local walking = require "autoplay.walking"

---@param view View
---@return fun(item: Thing): boolean
local function fits_in_pack(view)
  local room, stacks = game.type("hero").pack_size or math.huge, {}
  for _, item in ipairs(view:pack()) do
    if not item.kind.weightless then room = room - 1 end
    -- All potions in disguise look to be of one kind, and are not.
    local disguise = item.kind.disguise
    stacks[item.kind] = item.kind.stacks and not (disguise and disguise.family == item.kind.id)
  end
  return function(item)
    -- Only stepping on a thing can try its luck with a stack: to pick it up and be refused would end the routine.
    local is_underfoot = item.x == view.x and item.y == view.y
    return room > 0 or item.kind.weightless or (stacks[item.kind] and not is_underfoot) or false
  end
end

---The items to fetch and the chests to open, and how many items there is no room for.
---@param view View
---@param known Thing[]
---@return Thing[] wanted, integer too_many
local function wanted(view, known)
  local found, too_many, fits = {}, 0, nil
  for _, thing in ipairs(known) do
    local kind = thing.kind
    if
      kind.category == "item"
      and kind.passable
      and not (kind.on_enter or thing.facts.passed or thing.facts.lies_on)
    then
      fits = fits or fits_in_pack(view)
      -- Food that does not fit gets one visit, which stops the routine there.
      if fits(thing) or kind:is("food") and not (thing.facts.tried or thing.x == view.x and thing.y == view.y) then
        table.insert(found, thing)
      else
        too_many = too_many + 1
      end
    elseif kind:is("chest_closed") and (select(2, view:row("small_keys")) or 0) > 0 then
      table.insert(found, thing)
    end
  end
  return found, too_many
end

---@param known Thing[]
---@param id string
---@return integer
local function count(known, id)
  local total = 0
  for _, thing in ipairs(known) do
    if thing.kind:is(id) then total = total + 1 end
  end
  return total
end

---@param total integer
---@param noun string
---@return string
local function so_many(total, noun) return total == 1 and "1 " .. noun or ("%d %ss"):format(total, noun) end

---@param view View
---@param known Thing[]
---@return string
local function way_on(view, known)
  if count(known, "first_flame") > 0 then return "Walk onto the First Flame when you are ready to run." end
  if count(known, "door_locked") > 0 then
    if views.carries(view, "door_key") then
      return ("Press %s to go to the locked door."):format(view:key("descend"))
    end
    if count(known, "door_key") > 0 then return "The door key lies where you saw it." end
    local whereabouts = carrier.whereabouts(view)
    if whereabouts then return whereabouts end
    return ("A monster still has the key of the locked door. Press %s to go to the door."):format(view:key("descend"))
  end
  if count(known, "way_down") > 0 then return ("Press %s to take the way down."):format(view:key("descend")) end
  return ("There may be a secret door: press %s to search beside a wall."):format(view:key("search"))
end

---@param view View
---@param known Thing[]
---@param obstacle Thing?
---@return string?
local function advice(view, known, obstacle)
  if obstacle and walking.is_fleeting(obstacle.kind) then
    return ("Press %s to wait until it clears."):format(view:key("wait"))
  end
  local words, chests, too_many = {}, count(known, "chest_closed"), select(2, wanted(view, known))
  if chests > 0 then table.insert(words, so_many(chests, "chest") .. " still locked.") end
  if too_many > 0 then table.insert(words, ("Your pack has no room for %s."):format(so_many(too_many, "item"))) end
  if not obstacle or count(known, "door_locked") + count(known, "way_down") > 0 then
    table.insert(words, way_on(view, known))
  end
  return words[1] and table.concat(words, " ")
end

explore.setup {
  walking = walking,
  wanted = wanted,
  last = carrier.surroundings,
  pick_up = "pick_up",
  advice = advice,
  silent_obstacles = { "door_locked" },
}
