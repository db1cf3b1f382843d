package modkit

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/waydown-game/waydown/engine/internal/files/mods"
	"github.com/waydown-game/waydown/engine/internal/game/catalog"
	"github.com/waydown-game/waydown/engine/internal/game/diag"
	"github.com/waydown-game/waydown/engine/internal/game/phrase"
	"github.com/waydown-game/waydown/engine/internal/script/lint"
	"github.com/waydown-game/waydown/engine/internal/script/probe"
	"github.com/waydown-game/waydown/engine/internal/session"
	"github.com/waydown-game/waydown/engine/internal/session/notice"
	"github.com/waydown-game/waydown/engine/internal/ui/art"
	"github.com/waydown-game/waydown/engine/internal/ui/glyph"
	"github.com/waydown-game/waydown/engine/internal/ui/input"
	"github.com/waydown-game/waydown/engine/internal/ui/sound"
)

// Check finds mistakes in the mods at paths, or else those of ModPaths, or else the game. It reads their scripts, and
// calls their callbacks briefly in a game that it throws away. It writes each mistake to Out as "file:line: message".
// A line with "warning:" before its message does not make the check fail.
func (s Setup) Check(paths []string) error {
	s.remind(paths)
	s = s.about(paths)
	var findings []lint.Finding
	note := func(n notice.Notice) {
		findings = append(findings, lint.Finding{Position: n.Position, Message: n.Message})
	}
	// With Dev, the probe can use the same compiled code.
	w, err := s.open(session.Config{Dev: true, Notify: note})
	if errors.As(err, &UsageError{}) {
		return err
	}
	for _, n := range notice.ExplainEach(err) {
		note(n)
	}
	// A mod that does not load still has its files read, so that one run shows as much as it can.
	var read []lint.Finding
	for _, mod := range w.subjects {
		read = append(read, lint.Check(mod, w.lintContext(mod))...)
	}
	findings = addOnOtherLines(findings, read)
	if w.Session != nil {
		code := w.Code()
		_, badFonts := glyph.Load(code.Catalog, code.Asset)
		for _, problem := range slices.Concat(input.KeyClashes(code.Catalog), art.Check(code.Catalog, code.Asset), sound.Check(code.Catalog, code.Asset), badFonts) {
			note(notice.Explain(catalog.Problems{problem}))
		}
		for _, remark := range code.Catalog.Notes {
			if w.subjectWith(remark.Place.File) != nil {
				findings = append(findings, lint.Finding{Position: remark.Place, Message: remark.Message, Warning: true})
			}
		}
		probed, err := w.probe()
		if err != nil {
			return notice.Explain(err)
		}
		findings = slices.Concat(addOnOtherLines(findings, probed), w.forgottenFiles(), w.checkLibrary(), w.checkHero())
	}
	for i, f := range findings {
		if mod := w.subjectWith(f.File); mod != nil {
			findings[i].Message = lint.NameMissingMod(f.Message, mod, w.atHand)
		}
	}
	return s.printFindings(lint.Sort(findings), w.subjects)
}

// addOnOtherLines leaves out what would tell of a known mistake again in other words.
func addOnOtherLines(known, more []lint.Finding) []lint.Finding {
	taken := map[diag.Position]bool{}
	for _, f := range known {
		if !f.Warning {
			taken[diag.Position{File: f.File, Line: f.Line}] = true
		}
	}
	return append(known, slices.DeleteFunc(more, func(f lint.Finding) bool { return taken[diag.Position{File: f.File, Line: f.Line}] })...)
}

func (s Setup) printFindings(findings []lint.Finding, subjects []*mods.Mod) (err error) {
	for _, f := range findings {
		if f.Warning {
			f.Message = "warning: " + f.Message
		} else {
			err = ErrFindings
		}
		fmt.Fprintln(s.Out, phrase.Printable(notice.Notice{Position: f.Position, Message: f.Message}.Summary()))
	}
	if err != nil {
		return err
	}
	for _, mod := range subjects {
		fmt.Fprintf(s.Out, "%s: no mistakes found\n", mod.ID)
	}
	return nil
}

func (w *workspace) lintContext(mod *mods.Mod) lint.Context {
	if w.Session == nil {
		return lint.Context{}
	}
	code := w.Code()
	fonts, _ := glyph.Load(code.Catalog, code.Asset) // Check reports the problems
	return lint.Context{
		Catalog: code.Catalog, Program: *code.Program, Draws: fonts.Draws,
		Module: func(name string) []string { return w.Runtime.ModuleMembers(mod.ID, name) },
	}
}

// checkLibrary reads the standard library when it is the author's to mend: with the packaged game, or a game's own copy.
func (w *workspace) checkLibrary() []lint.Finding {
	program := w.Code().Program
	if game := program.Mods[0]; !slices.Contains(w.subjects, game) || game.Library == nil && game.ID != packagedOrigin {
		return nil
	}
	// It is written for any game, so this one's ids and fields say nothing about it.
	return lint.Check(program.Library, lint.Context{Module: func(name string) []string { return w.Runtime.ModuleMembers("", name) }})
}

func (w *workspace) checkHero() []lint.Finding {
	code := w.Code()
	if !slices.Contains(w.subjects, code.Program.Mods[0]) {
		return nil
	}
	return append(probe.FailureToStart(code.Program, code.Catalog), probe.Blindness(code.Program, code.Catalog)...)
}

// probe gives only a warning for a line of another mod, which the subjects' author may not be able to mend.
func (w *workspace) probe() (findings []lint.Finding, err error) {
	wrong, err := probe.Run(w.Code().Program, w.subjects)
	for at, finding := range wrong {
		finding.Warning = finding.Warning || w.subjectWith(at.File) == nil
		findings = append(findings, finding)
	}
	return findings, err
}

// subjectWith returns the subject that has a script of this name, or nil.
func (w *workspace) subjectWith(name string) *mods.Mod {
	for _, mod := range w.subjects {
		if slices.ContainsFunc(mod.Scripts(), func(file mods.File) bool { return file.Name == name }) {
			return mod
		}
	}
	return nil
}

var declares = regexp.MustCompile(`(?m)^(define\.|patch\.|on\(|before\()`)

// forgottenFiles finds the scripts that define something but that nothing requires.
func (w *workspace) forgottenFiles() (findings []lint.Finding) {
	for _, mod := range w.subjects {
		for _, file := range mod.Scripts() {
			// It may be for a mod that is not here.
			if w.Code().Program.Owner(file.Name) == "" && len(mod.Optional) == 0 && declares.MatchString(file.Text) {
				module, loadable := mod.ModuleName(file)
				message := fmt.Sprintf("this file is never loaded; add require %q to init.lua", module)
				if !loadable {
					message = "this file is never loaded, and " + mods.DottedPathAdvice
				}
				findings = append(findings, lint.Finding{Position: diag.Position{File: file.Name, Line: 1}, Message: message})
			}
		}
	}
	return findings
}
