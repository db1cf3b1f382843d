
test("a sleeper that one blow kills does not wake first", function()
  dev.scene("@r", { r = { "rat", state = "asleep", health = 1 } })
  assert(dev.act("move", "east"))
  local told = table.concat(dev.messages(), " ")
  expect.contains(told, "dies")
  assert(not told:find("wakes"), told)
end)
