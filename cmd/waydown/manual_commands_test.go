package main_test

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const userFolder = "home"

type outcome struct {
	out, complaints string
	status          int
}

// command is the program, which TestMain has put on the PATH, with no display and no sound.
func (r *reader) command(args ...string) *exec.Cmd {
	ctx, stop := context.WithTimeout(r.t.Context(), 2*time.Minute)
	r.t.Cleanup(stop)
	command := exec.CommandContext(ctx, "waydown", args...)
	command.Dir = r.folder
	command.Env = append(os.Environ(), "WAYDOWN_HOME="+filepath.Join(r.folder, userFolder),
		"DISPLAY=", "WAYLAND_DISPLAY=", "SSH_CONNECTION=silent", "TERM=xterm-256color")
	return command
}

func (r *reader) waydown(input string, args ...string) outcome {
	var out, complaints strings.Builder
	command := r.command(args...)
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &out, &complaints
	err := command.Run()
	require.NotNil(r.t, command.ProcessState, "waydown did not start: %v", err)
	require.True(r.t, command.ProcessState.Exited(), "waydown %v was stopped; if it is slow, have smaller cut it down", args)
	return outcome{filepath.ToSlash(out.String()), filepath.ToSlash(complaints.String()), command.ProcessState.ExitCode()}
}

// enter gives one command of a page.
func (r *reader) enter(e exchange, kind string) {
	parts := waydownCommand.FindStringSubmatch(e.command)
	if parts == nil {
		return // TestTheManualsOtherCommandsAreAccountedFor has it
	}
	var args []string
	for _, word := range regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`).FindAllString(parts[2], -1) {
		args = append(args, strings.Trim(word, `'"`))
	}
	r.prepareFor(args)
	if shows(args) {
		assert.Empty(r.t, r.show(r, args), "%s: %s", e.place, e.command)
		return
	}

	result, wantStatus := r.waydown(parts[1]+"\n", r.smaller(args)...), 0
	if kind == "console fails" {
		wantStatus = 1
	}
	if parts[3] != "" {
		r.write(parts[3], result.out)
		result.out = ""
		if strings.HasSuffix(parts[3], ".lua") {
			r.untried[strings.Split(parts[3], "/")[0]] = true
		}
	}
	printed := result.complaints + result.out
	r.printed += printed
	require.Equal(r.t, wantStatus, result.status, "%s: %s\n%s", e.place, e.command, printed)
	if !strings.HasPrefix(kind, "console") {
		assert.Empty(r.t, result.complaints, "%s: %s", e.place, e.command)
	} else if !regexp.MustCompile("^" + elided(e.shown) + "$").MatchString(printed) {
		assert.Equal(r.t, e.shown, printed, "%s: %s", e.place, e.command)
	}
}

// prepareFor brings in the parts of the source or the archive that a command names, and notes which files it tries.
func (r *reader) prepareFor(args []string) {
	var mods []string
	for i, arg := range args {
		top, _, inFolder := strings.Cut(arg, "/")
		if from := map[string]string{"scripts": "scripts", "examples": "scripts/examples"}[top]; from != "" && inFolder && !r.has(top) {
			require.NoError(r.t, os.CopyFS(filepath.Join(r.folder, top), os.DirFS(filepath.Join(repository, from))))
		}
		if r.untried[top] {
			r.untried[top] = false
		}
		if i > 0 && args[i-1] == "--mod" {
			mods = append(mods, "--mod", arg)
		}
	}
	if shows(args) {
		r.loaded = mods
	}
}

// smaller cuts down the commands that take minutes. docs/architecture.md lists them.
func (r *reader) smaller(args []string) []string {
	switch {
	case slices.Contains(args, "--help"):
	case args[0] == "sim":
		// Here the bot's games end early. --compare leaves out only mods, so this has to be part of the game.
		if !slices.Contains(args, "--game") {
			if !r.has("brief") {
				r.quietly("sim", "unpack", "brief")
				r.add("brief/init.lua", `on("turn", function() if game.turn >= 20 then game.finish("died", "haste") end end)`)
			}
			args = append(args, "--game", "brief")
		}
		return append(args, "--seeds", "1-2")
	case args[0] == "run" && strings.HasSuffix(args[1], "/level_rules.lua"):
		script := readText(r.t, filepath.Join(r.folder, args[1]))
		r.write(args[1], regexp.MustCompile(`BLOCK = \d+`).ReplaceAllString(script, "BLOCK = 1"))
	case slices.Equal(args, []string{"test"}), len(args) == 3 && args[0] == "test" && args[1] == "--game" && !strings.Contains(args[2], "examples/"):
		return append(args, "-f", "fountain")
	}
	return args
}

// shows says whether a command takes a window or the terminal.
func shows(args []string) bool {
	if slices.ContainsFunc(args, regexp.MustCompile(`^--(help|version|verify|to-test)$`).MatchString) {
		return false
	}
	return len(args) == 0 || args[0] == "play" || args[0] == "replay" || strings.HasPrefix(args[0], "-")
}

func blankSprite(t *testing.T) []byte {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 16, 16))))
	return file.Bytes()
}
