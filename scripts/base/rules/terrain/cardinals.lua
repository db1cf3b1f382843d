-- The four straight directions, clockwise.
return { "north", "east", "south", "west" }
