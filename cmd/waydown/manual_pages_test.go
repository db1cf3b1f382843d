package main_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	repository   = "../.."
	archiveGuide = "assets/dist/README.txt"
)

// A page is a text for users, or the notes in testdata/manual that go with one.
type page struct{ path, text string }

// A sample is a block of code or a command within a sentence. A block's kind is what follows its opening fence.
type sample struct{ place, kind, text string }

func readText(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func readPage(t *testing.T, path string) page {
	t.Helper()
	return page{path, readText(t, filepath.Join(repository, path))}
}

// manualPages are the README, all of docs, and the archive's guide.
func manualPages(t *testing.T) []page {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(repository, "docs", "*.md"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	pages := []page{readPage(t, "README.md")}
	for _, path := range paths {
		pages = append(pages, readPage(t, "docs/"+filepath.Base(path)))
	}
	return append(pages, guidePage(t))
}

// guidePage has the commands of the archive's guide for every system, each once.
func guidePage(t *testing.T) page {
	guide := template.Must(template.New("").Option("missingkey=zero").Parse(readPage(t, archiveGuide).text))
	var commands []string
	for _, system := range []string{"linux", "darwin", "windows"} {
		var text strings.Builder
		require.NoError(t, guide.Execute(&text, map[string]string{"OS": system, "Run": "./waydown", "Examples": "examples/"}))
		for line := range strings.Lines(text.String()) {
			if strings.HasPrefix(line, "    ") && !slices.Contains(commands, line) {
				commands = append(commands, line)
			}
		}
	}
	require.NotEmpty(t, commands)
	return page{archiveGuide, "```sh\n" + strings.Join(commands, "") + "```\n"}
}

var (
	// strayCode matches the ways to write a code block that samples does not take.
	strayCode     = regexp.MustCompile("^([ >]*(```|~~~)|<pre)")
	codeSpan      = regexp.MustCompile("``.*?``|`([^`]+)`")
	commandInSpan = regexp.MustCompile(`^(?:source <\()?((?:\w+=\S+ )*(?:\S*waydown|make|go|xattr) [^|]*?|\.ci/run|engine/peers/run.*)(?:\)| \\?\|.*)?$`)
)

// samples gives the page's fenced blocks, and the commands in its sentences and tables.
func (p page) samples(t *testing.T) (blocks, mentions []sample) {
	t.Helper()
	var open *sample
	previous := ""
	for i, line := range strings.Split(p.text, "\n") {
		place := fmt.Sprintf("%s:%d", p.path, i+1)
		kind, isFence := strings.CutPrefix(line, "```")
		switch {
		case isFence && open == nil:
			open = &sample{place: place, kind: kind}
		case isFence:
			blocks, open = append(blocks, *open), nil
		case open != nil:
			open.text += line + "\n"
		default:
			indented := previous == "" && (strings.HasPrefix(line, "    ") || strings.HasPrefix(line, "\t"))
			require.False(t, indented || strayCode.MatchString(line), "%s: fence this code at the margin, so that it is run", place)
			for _, span := range codeSpan.FindAllStringSubmatch(line, -1) {
				if command := commandInSpan.FindStringSubmatch(span[1]); command != nil {
					mentions = append(mentions, sample{place, "sh", command[1]})
				}
			}
		}
		previous = line
	}
	require.Nil(t, open, "%s: a block is not closed", p.path)
	return blocks, mentions
}

func (s sample) isShell() bool {
	return s.kind == "" || s.kind == "sh" || strings.HasPrefix(s.kind, "console")
}

// An exchange is a command, with its output if the page shows that.
type exchange struct{ place, command, shown string }

var (
	trailingComment = regexp.MustCompile(`\s+#.*`)
	waydownCommand  = regexp.MustCompile(`^(?:echo '([^']*)' \| )?(?:\./|bin/)?waydown( [^>]*)?(?:> (\S+))?$`)
)

// exchanges splits a shell block. In a "console" block the commands start with "$ "; in others each line is one.
func (s sample) exchanges(t *testing.T) (all []exchange) {
	t.Helper()
	for line := range strings.Lines(s.text) {
		command, prompted := strings.CutPrefix(strings.TrimSpace(line), "$ ")
		switch {
		case !prompted && strings.HasPrefix(s.kind, "console"):
			require.NotEmpty(t, all, `%s: a console block starts with "$ "`, s.place)
			all[len(all)-1].shown += line
		case command != "" && command[0] != '#':
			all = append(all, exchange{place: s.place, command: trailingComment.ReplaceAllString(command, "")})
		}
	}
	return all
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link, heading, unsaid := regexp.MustCompile(`\]\(([\w./-]*)(?:#([\w-]+))?\)`), regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^\w -]`)
	code := regexp.MustCompile("(?ms)^```.*?^```")
	for _, p := range manualPages(t) {
		for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(p.text, ""), -1) {
			target := filepath.Join(repository, filepath.Dir(p.path), match[1])
			if match[1] == "" {
				target = filepath.Join(repository, p.path)
			}
			if _, err := os.Stat(target); !assert.NoError(t, err, p.path) || match[2] == "" {
				continue
			}
			var anchors []string
			for _, title := range heading.FindAllStringSubmatch(readText(t, target), -1) {
				anchors = append(anchors, strings.ReplaceAll(unsaid.ReplaceAllString(strings.ToLower(title[1]), ""), " ", "-"))
			}
			assert.Contains(t, anchors, match[2], "%s links to %s", p.path, match[0])
		}
	}
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	pages := manualPages(t)
	listed := regexp.MustCompile(`\(docs/[\w-]+\.md\)`).FindAllString(pages[0].text, -1)
	for _, p := range pages {
		if strings.HasPrefix(p.path, "docs/") {
			assert.Contains(t, listed, "("+p.path+")")
		}
	}
}
