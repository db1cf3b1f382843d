// Command site makes the web site and serves it. The Makefile runs it from the top of the source.
//
//	site build        writes dist/web
//	site serve [PORT] serves that to this machine alone
//	site tools        only installs the npm packages
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	const from = source(".")
	folder := filepath.Join("dist", "web")
	switch {
	case len(args) == 1 && args[0] == "build":
		size, err := from.build(folder)
		if err == nil {
			fmt.Printf("%s: %.2f MB\n", folder, float64(size)/1e6)
		}
		return err
	case len(args) == 1 && args[0] == "tools":
		return from.installTools()
	case (len(args) == 1 || len(args) == 2) && args[0] == "serve":
		return serve(folder, strings.Join(args[1:], ""))
	}
	return errors.New("use: build, serve [PORT], or tools")
}
