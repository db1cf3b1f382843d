//go:build e2e

package main

import (
	"encoding/base64"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const gift = `-- id: gift
-- name: <img src=x id=injected> Gift
-- description: Für dich, <b>friend</b>.
on("started", function() game.say("Ein Geschenk für dich.") end)
on("finished", function() profile.ended = true end)
define.action("gift:end", { keys = { "alt+1" }, perform = function() game.finish("died", "of a gift") end })`

// ownEntries is JavaScript for all that the browser keeps, but for the files of guests.
const ownEntries = `Object.fromEntries(Object.entries(localStorage).filter(([key]) => !key.includes("/guests/")))`

// follow goes to a link of the same site, as by a click on it.
func (b tab) follow(link string) {
	b.Helper()
	valueOf[any](b, "void location.assign("+inJS(link)+")")
}

func TestALinkFromOneProfilePlaysInAFreshOne(t *testing.T) {
	t.Parallel()
	address := hostSite(t)
	author := openUndrawn(newBrowser(t), t, address+"#playground", "")
	author.awaitTitleScreen()
	author.write(gift)
	author.click("share")
	author.awaitText("link-note", "characters")
	assert.Contains(t, valueOf[string](author, `$("link").closest("dialog").textContent`), "It opens only on this computer")
	unseeded := valueOf[string](author, `$("link").value`)
	author.clickOn("#seed")
	author.press("a", kb.ModifierCtrl)
	_, err := chromedp.Call(author.ctx, input.InsertText, input.InsertTextParams{Text: "18446744073709551615"})
	require.NoError(t, err)
	author.await(`![%q, ""].includes($("link").value)`, unseeded)
	author.shoot("share")
	link := valueOf[string](author, `$("link").value`)
	author.close()

	friend := openUndrawn(newBrowser(t), t, link, "")
	friend.awaitText("headline", "<img src=x id=injected> Gift")
	friend.awaitText("detail", "Für dich, <b>friend</b>.")
	friend.shoot("card")
	assert.False(t, valueOf[bool](friend, `Boolean($("injected") || frames.length)`), "its text is text, and nothing runs yet")
	friend.playLink()
	friend.awaitMessage("Ein Geschenk für dich.")
	assert.Equal(t, "18446744073709551615", friend.game().Seed)
	withMod := wait(friend, 1)
	friend.do(chromedp.Reload())
	assert.Equal(t, withMod, continued(friend))

	friend.click("leave")
	friend.awaitTitleScreen()
	friend.press("n")
	friend.await("await game()")
	own := wait(friend, 2)
	friend.follow(unseeded + ").")
	friend.awaitText("headline", "Gift")
	kept := valueOf[map[string]string](friend, ownEntries)
	friend.playLink()
	friend.shoot("guest")
	friend.press("n")
	friend.awaitMessage("Geschenk")
	friend.press("1", kb.ModifierAlt)
	friend.await("%s.length === 1", keptFiles(".profile"))
	assert.Equal(t, kept, valueOf[map[string]string](friend, ownEntries))

	friend.follow(link)
	friend.choose("Open in the editor")
	friend.awaitText("status", "The game runs this")
	assert.Equal(t, gift, valueOf[string](friend, editorText))
	assert.NotContains(t, valueOf[string](friend, `$("drafts").innerText`), "edited")
	friend.click("leave")
	assert.Equal(t, own, continued(friend))
	assert.Empty(t, valueOf[[]string](friend, "window.uncaught"))
}

func TestABadLinkSaysWhatIsWrong(t *testing.T) {
	t.Parallel()
	whole := linkTo(gift, "7")
	middle := len(whole) / 2
	noise := make([]byte, 160_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	huge := "-- " + base64.StdEncoding.EncodeToString(noise)

	b := openUndrawn(newBrowser(t), t, hostSite(t)+whole[:middle], "")
	b.awaitText("detail", "cut off")
	b.shoot("cut-off")
	for _, bad := range []struct{ fragment, words string }{
		{whole[:middle] + "AAAAAAAA" + whole[middle+8:], "is damaged"},
		{"#mod=", "cut off"},
		{linkTo(huge, ""), "more than a link may"},
		{"#mod=4.<%ff", "is damaged"},
		{linkTo(strings.Repeat("-", 50_000_000), ""), "more than a link may"},
		{fragmentOf(map[string]any{"files": map[string]string{"../init.lua": ""}}), "is damaged"},
		{linkTo("-- id: no good", ""), `"no good"`},
		{linkTo(gift, "-1"), "is damaged"},
	} {
		b.follow(bad.fragment)
		b.awaitText("detail", bad.words)
	}

	b.follow(linkTo("-- id: broken\nerror('<i>no</i>')", ""))
	b.choose("Play")
	b.awaitText("detail", "init.lua:2: <i>no</i>")
	b.choose("Open in the editor")
	b.awaitMark("\nerror", "error", "<i>no</i>")

	b.drop(writeFile(t, "huge.lua", huge))
	b.awaitText("drafts", "huge")
	b.click("share")
	b.awaitText("link-note", "too large for a link")
	assert.Empty(t, valueOf[[]string](b, "window.uncaught"))
}
