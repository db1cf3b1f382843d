test("a contract pays", function()
  dev.scene("B@r", { B = "bounty:board", r = { "rat", health = 1 } })
  dev.act("move", "west")
  dev.act("answer", "rat")
  while #game.level:monsters() > 0 do
    dev.act("move", "east")
  end
  expect.contains(dev.messages(), "paid 10 gold")
end)
