package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// linked is a package in the program, as "go list" tells of it.
type linked struct {
	ImportPath, Dir string
	Module          *module
}

type module struct {
	Path, Version, Dir string
	Main               bool
}

var noticeName = regexp.MustCompile(`(?i)^((un)?licen[cs]e|copying|notice|patents)(-\w+)?(\.txt|\.md)?$`)

// notices holds the terms of everything that is linked into the program for a platform.
func (s source) notices(p platform) (string, error) { return s.noticesOf(mainPackage, p, nil) }

// noticesOf is notices for any program, with more licences given as TITLE=FILE.
func (s source) noticesOf(program string, p platform, more []string) (string, error) {
	listed, err := s.goTool(p, "list", "-deps", "-json=ImportPath,Dir,Module", program)
	if err != nil {
		return "", err
	}
	paths := map[string]string{} // by title
	for _, licence := range more {
		title, path, _ := strings.Cut(licence, "=")
		paths[title] = path
	}
	for decoder := json.NewDecoder(bytes.NewReader(listed)); decoder.More(); {
		var pkg linked
		if err := decoder.Decode(&pkg); err != nil {
			return "", err
		}
		if err := pkg.addNotices(paths); err != nil {
			return "", err
		}
	}
	if paths["Go: its runtime and standard library"], err = s.goLicence(p); err != nil {
		return "", err
	}
	return joinNotices(paths)
}

// addNotices looks in each folder from the package's up to its module's, since bundled code may have its own terms.
func (pkg linked) addNotices(paths map[string]string) error {
	module := pkg.Module
	if module == nil || module.Main {
		return nil
	}
	found := false
	for folder := pkg.Dir; len(folder) >= len(module.Dir); folder = filepath.Dir(folder) {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return err
		}
		for _, entry := range entries {
			if path := filepath.Join(folder, entry.Name()); noticeName.MatchString(entry.Name()) && !entry.IsDir() {
				paths[fmt.Sprintf("%s %s (%s)", module.Path, module.Version, filepath.ToSlash(path[len(module.Dir)+1:]))] = path
				found = true
			}
		}
	}
	if !found {
		return fmt.Errorf("%s has no licence file in %s, so it cannot be shipped", module.Path, module.Dir)
	}
	if strings.HasPrefix(pkg.ImportPath, "golang.org/x/image/font/gofont/") {
		paths["The Go fonts"] = filepath.Join(module.Dir, "font", "gofont", "ttfs", "README")
	}
	return nil
}

// goLicence finds Go's licence. Package managers move it out of GOROOT, but Go's own modules have the same one.
func (s source) goLicence(p platform) (string, error) {
	root, err := s.goTool(p, "env", "GOROOT")
	if err != nil {
		return "", err
	}
	licence := filepath.Join(string(bytes.TrimSpace(root)), "LICENSE")
	if _, err := os.Stat(licence); err == nil {
		return licence, nil
	}
	root, err = s.goTool(p, "list", "-m", "-f={{.Dir}}", "golang.org/x/text")
	return filepath.Join(string(bytes.TrimSpace(root)), "LICENSE"), err
}

// joinNotices gives each text once, under the titles of all that share it.
func joinNotices(paths map[string]string) (string, error) {
	var texts []string
	titles := map[string][]string{}
	for _, title := range slices.Sorted(maps.Keys(paths)) {
		data, err := os.ReadFile(paths[title])
		if err != nil {
			return "", err
		}
		text := strings.Trim(string(data), "\r\n")
		if titles[text] = append(titles[text], title); len(titles[text]) == 1 {
			texts = append(texts, text)
		}
	}
	var all strings.Builder
	all.WriteString("The Waydown program contains the following work of others, under these terms.\n")
	for _, text := range texts {
		fmt.Fprintf(&all, "\n%s\n%s\n%[1]s\n\n%[3]s\n", strings.Repeat("=", 78), strings.Join(titles[text], "\n"), text)
	}
	return all.String(), nil
}
