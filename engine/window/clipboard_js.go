package window

// clipboardText is empty, since a page may not read it at will.
func clipboardText() string { return "" }
