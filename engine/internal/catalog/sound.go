package catalog

// Sound is an effect or a piece of music as it was declared.
type Sound struct {
	*Definition
	File Asset
}

func soundShape() *Shape {
	return record(append(family(Sounds), optional("file", text, "A WAV or Ogg Vorbis file in the mod."))...)
}

func (b *builder) compileSound(d *Definition) *Sound {
	if d.Abstract {
		return nil
	}
	return &Sound{Definition: d, File: b.asset(d, "file")}
}
