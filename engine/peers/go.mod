module github.com/waydown-game/waydown/engine/peers

go 1.26.0

require (
	codeberg.org/anaseto/gruid v0.28.0
	github.com/stretchr/testify v1.12.1
	github.com/waydown-game/waydown v0.0.0
	golang.org/x/sys v0.51.0
)

require go.yaml.in/yaml/v3 v3.0.5 // indirect

replace github.com/waydown-game/waydown => ../..
