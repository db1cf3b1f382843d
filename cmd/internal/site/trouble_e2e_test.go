//go:build e2e

package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (b tab) toFront() {
	_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
	require.NoError(b, err)
}

func (v *visit) twoTabs(t *testing.T) {
	first := openTab(v.browser, t, v.address, "")
	continued(first)

	second := openTab(v.browser, t, v.address, "")
	second.awaitTitleScreen()
	second.press("c")
	assert.Nil(t, second.game(), "the first tab has the run")
	second.shoot("second-tab")
	second.write(tonic + "\n-- from the second tab")

	first.toFront()
	first.awaitText("editor", "from the second tab")
	valueOf[any](first, `frames[0].document.querySelector("canvas").focus()`)
	// Nothing can be written until the tab is closing, so only the save that is made then can have the last turn.
	valueOf[any](first, `(() => {
		const set = Storage.prototype.setItem;
		Storage.prototype.setItem = () => { throw new Error("not yet"); };
		frames[0].addEventListener("beforeunload", () => { Storage.prototype.setItem = set; }, true);
	})()`)
	left := wait(first, 1)
	_, err := chromedp.Call(first.ctx, page.Close, cdp.Empty{})
	require.NoError(t, err)

	second.toFront()
	second.await("(await navigator.locks.query()).held.length === 0")
	second.press(kb.F8 + kb.Escape)
	assert.Equal(t, left, continued(second))
}

// A mod that loaded once may not load into a later version of the game.
func (v *visit) keptModFails(t *testing.T) {
	b := openTab(v.browser, t, v.address, `localStorage["waydown:/games/:applied"] = '{"key": "brew", "text": "while true do end"}'`)
	b.await("(await navigator.locks.query()).held.length === 0")
	assert.NotContains(t, continued(b).Pack, "mild tonic")
	b.awaitText("problems", "out of steps")
	b.apply(tonic)
	assert.Contains(t, b.game().Pack, "mild tonic", "it was only dormant")
}

func (v *visit) noStore(t *testing.T) {
	b := openTab(v.browser, t, v.address, `Object.defineProperty(window, "localStorage", {
		get() { throw new DOMException("Access is denied", "SecurityError"); } })`)
	b.awaitText("warning", "keep nothing")
	b.awaitTitleScreen()
	b.click("give")
	b.await(`(await game())?.pack.includes("fiery brew") && $("stage").matches(".lit")`)
	useLast(b)
	b.awaitMessage("The brew burns")
	b.write(strings.Replace(valueOf[string](b, editorText), `roll "1d4"`, `roll "1d4+6"`, 1))
	b.click("apply")
	b.click("again")
	b.await("(await game()).messages.some((message) => /burns for (7|8|9|10)/.test(message))")
	valueOf[any](b, `$("warning").textContent = ""`) // the manual has this picture
	b.shoot("playground")
	assert.Empty(t, valueOf[string](b, `$("problems").innerText`))

	b.click("toggle")
	b.await(`$("playground").hidden && frames[0].innerWidth > 1300`)
	b.press(kb.F6)
	b.await("(await game()).turn === 0")
}

func (v *visit) missingParts(t *testing.T, folder string) {
	for words, script := range map[string]string{
		"needs WebGL 2":     "HTMLCanvasElement.prototype.getContext = () => null",
		"needs WebAssembly": "delete window.WebAssembly",
	} {
		b := openTab(v.browser, t, v.address, script)
		b.awaitText("curtain", words)
		b.shoot("missing")
		b.close()
	}
	for words, answer := range map[string]http.HandlerFunc{
		"answered 404": http.NotFound,
		"is damaged":   func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write([]byte("\x1f\x8b cut short")) },
		// Some hosts declare a .gz file's packing.
		"Reading the game's scripts": func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Encoding", "gzip")
			handler(folder).ServeHTTP(w, r)
		},
	} {
		host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.HasSuffix(r.URL.Path, ".gz") {
				answer(w, r)
			} else {
				handler(folder).ServeHTTP(w, r)
			}
		}))
		b := openTab(v.browser, t, host.URL, "")
		b.await(`$("detail").textContent.includes(%q)`, words)
		b.close()
		host.Close()
	}
}
