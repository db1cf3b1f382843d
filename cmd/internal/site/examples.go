package main

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// offered are the playground's examples, in order: files, and folders that are folded into one.
var offered = []string{
	pageFolder + "/examples/brew.lua",
	pageFolder + "/examples/lantern.lua",
	"scripts/examples/ring",
	"scripts/examples/monster",
	"scripts/examples/action",
	"scripts/examples/carver",
	pageFolder + "/examples/blank.lua",
}

type example struct {
	// Key is what a player's draft of it is kept under, so it must not change.
	Key  string `json:"key"`
	Name string `json:"name"`
	Text string `json:"text"`
}

type manifest struct {
	ID, Name, Version, Description string
	Exports                        []string
}

var (
	nameField = regexp.MustCompile(`(?m)^-- name: (.+)$`)
	// ownRequire matches the loading of a mod's own file for the sake of its definitions.
	ownRequire = regexp.MustCompile(`(?m)^require "(\w+)"\n`)
)

func (s source) text(name string) (string, error) {
	content, err := os.ReadFile(s.path(name))
	return strings.ReplaceAll(string(content), "\r\n", "\n"), err
}

func (s source) examples() (examples []example, err error) {
	for _, name := range offered {
		read := s.fold
		if path.Ext(name) == ".lua" {
			read = s.text
		}
		text, err := read(name)
		if err != nil {
			return nil, err
		}
		title := nameField.FindStringSubmatch(text)
		if title == nil {
			return nil, fmt.Errorf("%s: an example needs a line \"-- name: ...\"", name)
		}
		examples = append(examples, example{strings.TrimSuffix(path.Base(name), ".lua"), title[1], text})
	}
	return examples, nil
}

func (s source) manifest(folder string) (m manifest, err error) {
	text, err := s.text(folder + "/mod.toml")
	if err == nil {
		err = toml.Unmarshal([]byte(text), &m)
	}
	if err != nil {
		return m, fmt.Errorf("%s: %w", folder, err)
	}
	return m, nil
}

// fold makes one file of a mod's folder: its manifest as comments, init.lua, and then the files that this requires.
func (s source) fold(folder string) (string, error) {
	m, err := s.manifest(folder)
	if err != nil {
		return "", err
	}
	entry, err := s.text(folder + "/init.lua")
	if err != nil {
		return "", err
	}
	header := fmt.Sprintf("-- id: %s\n-- name: %s\n-- version: %s\n-- description: %s\n", m.ID, m.Name, m.Version, m.Description)
	parts := []string{header, ownRequire.ReplaceAllString(entry, "")}
	for _, required := range ownRequire.FindAllStringSubmatch(entry, -1) {
		text, err := s.text(folder + "/" + required[1] + ".lua")
		if err != nil {
			return "", err
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "\n"), nil
}

// api returns the editor stubs, and the modules that the packaged game exports.
func (s source) api() (stubs string, modules []string, err error) {
	game, err := s.manifest("scripts/base")
	if err != nil {
		return "", nil, err
	}
	for _, name := range game.Exports {
		modules = append(modules, game.ID+":"+name)
	}
	stubs, err = s.text("scripts/stubs/waydown.lua")
	return stubs, modules, err
}
