// Package surface has only tests. They hold the project to its promises: that every name which a release made
// public is still there, and that what was stored with a release still opens.
package surface
