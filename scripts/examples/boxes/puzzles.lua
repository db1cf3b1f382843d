-- `#` is wall, `@` the porter, `b` a box, `x` a mark and `*` a box on a mark. A space is outside.
return {
  {
    name = "Delivery",
    "#######",
    "#.....#",
    "#@.b..#",
    "#....x#",
    "#######",
  },
  {
    name = "The pillar",
    "#######",
    "#x...x#",
    "#..#..#",
    "#.b@b.#",
    "##...##",
    " ##### ",
  },
  {
    name = "Side door",
    "#####   ",
    "#...####",
    "#.b.#.x#",
    "#xbb..x#",
    "#..@#..#",
    "########",
  },
  {
    name = "Stocktaking",
    " ###### ",
    "##..x.##",
    "#..#b..#",
    "#.b*.#.#",
    "#x.#...#",
    "##..@###",
    " #####  ",
  },
}
