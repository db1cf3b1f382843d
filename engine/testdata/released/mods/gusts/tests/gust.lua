test("a gust shows its lane, and then pushes the hero one cell", function()
  dev.scene("@....")
  local hero = game.hero
  local x = hero.x
  if not hero:status("gusts:wind") then hero:add_status("gusts:wind") end
  for _ = 1, 13 do
    dev.act("wait")
  end
  expect.equal({ #dev.overlay(), hero.x }, { 5, x })
  dev.act("wait")
  dev.act("wait")
  expect.equal({ #dev.overlay(), hero.x }, { 0, x + 1 })
end)
