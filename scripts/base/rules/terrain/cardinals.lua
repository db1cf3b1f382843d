-- The directions in which fire, gas and water spread.
return { "north", "east", "south", "west" }
