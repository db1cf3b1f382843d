package main

import (
	"cmp"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"time"
)

// A browser keeps saves by address, port included, so the port is never chosen at random.
const usualPort = "8417"

func serve(folder, port string) error {
	if _, err := os.Stat(filepath.Join(folder, "index.html")); err != nil {
		return fmt.Errorf("there is no site in %s; make it with `make web`", folder)
	}
	listener, err := listen(port)
	if err != nil {
		return err
	}
	fmt.Printf("Waydown is at http://%s/ until you press Ctrl+C.\n", listener.Addr())
	return (&http.Server{Handler: handler(folder), ReadHeaderTimeout: time.Minute}).Serve(listener)
}

func listen(port string) (net.Listener, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", cmp.Or(port, usualPort)))
	if err != nil {
		return nil, fmt.Errorf("%w; choose another port with `make serve PORT=9000`", err)
	}
	return listener, nil
}

// handler does no more than any static host, except to have the browser notice each new build.
func handler(folder string) http.Handler {
	files := http.FileServer(http.Dir(folder))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-cache")
		files.ServeHTTP(w, r)
	})
}
