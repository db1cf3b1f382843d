package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const pageFolder = "assets/web"

// source is the top of the tree that is being built.
type source string

func (s source) path(name string) string { return filepath.Join(string(s), filepath.FromSlash(name)) }

// command is one to run in a folder of the source.
func (s source) command(folder, program string, args ...string) *exec.Cmd {
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = s.path(folder), os.Stderr
	return command
}

func output(command *exec.Cmd) (string, error) {
	written, err := command.Output()
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("%w; the site is built with Go, Node.js 18 or later, and npm", err)
	case err != nil:
		return "", fmt.Errorf("%s: %w", strings.Join(command.Args[:2], " "), err)
	}
	return strings.TrimSpace(string(written)), nil
}

// installTools installs the npm packages, unless those of this very lock file are there.
func (s source) installTools() error {
	wanted, err := os.ReadFile(s.path(pageFolder + "/package-lock.json"))
	if err != nil {
		return err
	}
	stamp := s.path(pageFolder + "/node_modules/.installed-from")
	if installed, _ := os.ReadFile(stamp); bytes.Equal(installed, wanted) {
		return nil
	}
	if _, err := output(s.command(pageFolder, "npm", "ci", "--include=dev")); err != nil {
		return err
	}
	return os.WriteFile(stamp, wanted, 0o666)
}
