// Package engine runs a Waydown game inside a Go program.
//
// The engine knows no rules: a game is a folder of Lua scripts, and mods are more such folders. [New] loads them from
// any [io/fs.FS] and starts a run. It needs no display; package window draws a [Game] and lets someone play it.
//
// # Playing
//
// [Game.Actions] lists what the hero can be told to do, and [Game.Choices] which targets would be accepted.
// [Game.Do] gives one command, and [Game.Run] runs a routine of many, such as exploring. [Game.View] is what the hero
// knows, and [Game.Events] what the hero has perceived. Whatever they return is a copy that never changes.
//
// # Saving and changing
//
// [Game.Save] and [Game.Load] write and read a run. [Game.Rewind] takes commands back, [Game.Reload] swaps in the
// scripts as they are now, and [Game.Eval] runs Lua. Scripts call the host through [Options.Functions].
//
// # Errors
//
// A refused command is a [Result], not an error. A mistake in a script is a [*ScriptError] with its mod, file and
// line. Other errors wrap one of this package's Err values, or the error of the context, reader or writer that was
// passed. A call that fails or is cancelled leaves the game as it was; [Game.Run] has the one exception.
//
// # A good guest
//
// The package imports no front end, opens no file, prints nothing, starts no goroutine, and neither exits nor panics
// on bad input. Games share nothing, so any number can run at once, each on one goroutine at a time.
//
// Importing it lowers one process-wide variable of github.com/yuin/gopher-lua: MaxArrayIndex, to 1<<20 + 1. A host
// that runs that interpreter itself must leave its package variables alone from then on.
package engine
