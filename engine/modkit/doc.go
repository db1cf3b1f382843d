// Package modkit is the modder's tools as a library: what the waydown command does, without flags or exit codes.
//
// A [Setup] says which game and mods to work on and where to write, and each tool is one of its methods:
// [Setup.New] makes a mod, [Setup.Check] finds mistakes without playing, [Setup.Test] runs its Lua tests,
// [Setup.Run] lets a script drive a game, [Setup.Simulate] lets the bot play many, and [Setup.Pack] zips it.
// A tool that has found something wrong writes it out and returns [ErrFindings].
//
// Unlike package engine, this one reads and writes files by their paths, starts goroutines, and counts the whole
// process's heap against a script's memory limit. It uses the player's folder only if [Setup.Installed] is set.
package modkit
