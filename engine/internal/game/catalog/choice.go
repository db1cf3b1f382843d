package catalog

import "slices"

// choiceKeys are those that a row of a screen and an option of a question share.
var choiceKeys = []Member{
	optional("targets", listOf(&Shape{Form: Plain}), "The first targets of `action`. The player is asked for the rest."),
	optional("about", &Shape{Form: Plain}, "An entity or a type's id, whose picture and card are shown with it."),
	optional("disabled", text, "The reason why it cannot be chosen now."),
}

// OptionShape is an answer to a question, where a string or an entity does not say enough.
var OptionShape = record(slices.Concat([]Member{
	optional("label", text, "What the player reads. Default: the name of `about`."),
	optional("id", text, "The id for `view:option`. It must not reveal more than the label does."),
	optional("value", anything, "Plain data that the callback gets. Default: the id, or else the label, or else `about`."),
	optional("detail", text, "A few words at the right, such as a price."),
	optional("action", idOf(Actions), "The action that the hero performs when this is chosen. The callback is then not called. It takes the action's time."),
}, choiceKeys)...)
