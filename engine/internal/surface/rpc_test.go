package surface

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type rpcCall struct{ method, params string }

const (
	blast = `"action": "showy:blast", "targets": [{"x": 3, "y": 2}]`
	walk  = `"action": "showy:walk", "targets": [{"x": 3, "y": 1}]`
)

// tour makes the server send each key that it has.
var tour = []rpcCall{
	{"start", `"view": "whole"`}, {"restart", ""}, {"clone", ""}, {"reseed", `"seed": 2`}, {"close", ""},
	{"actions", ""}, {"routines", ""}, {"screens", ""}, {"hints", ""}, {"settings", ""}, {"info", ""}, {"score", ""}, {"hash", ""},
	{"legal", ""}, {"targets", `"action": "move"`}, {"choices", `"action": "move"`}, {"area", blast}, {"route", walk},
	{"begin", walk}, {"step", ""}, {"run", walk}, {"do", `"action": "move", "targets": ["north"]`},
	{"do", `"action": "everything:show"`}, {"view", ""}, {"card", `"id": 1`}, {"pack_groups", ""}, {"events", ""}, {"notices", ""},
	{"do", `"action": "answer", "targets": [1]`}, {"do", `"action": "stumble"`}, {"do", `"action": "drown"`}, {"view", ""},
	{"save", ""}, {"eval", `"source": "1"`},
}

// objectAt names the objects that appear in many places, by their keys there.
var objectAt = map[string]string{
	"hero": "thing", "things": "thing", "pack": "thing", "items": "thing", "thing": "thing", "remembered": "thing",
	"about": "thing", "actor": "thing", "target": "thing", "helper": "thing",
	"row": "row", "rows": "row", "panels": "panel", "events": "event", "cues": "cue", "at": "point", "view": "view",
}

// rpcNames lists the methods, their parameters and the keys of their results, as a client sees them.
func rpcNames(t *testing.T, binary string) (names []string) {
	var probes []rpcCall
	for _, method := range listedBy(t, callAll(t, binary, []rpcCall{{"?", ""}})[0]) {
		probes = append(probes, rpcCall{method, `"?": 1`})
	}
	for i, reply := range callAll(t, binary, probes) {
		for _, param := range listedBy(t, reply) {
			names = append(names, "rpc "+probes[i].method+"("+param+")")
		}
	}
	for i, reply := range callAll(t, binary, tour) {
		names = append(names, keysIn("rpc "+tour[i].method, reply.Result)...)
		if reply.Error != nil {
			require.Contains(t, tour[i].params, "stumble", reply.Error["message"])
			names = append(names, keysIn("rpc error", reply.Error["data"])...)
		}
	}
	checkTour(t, names)
	return names
}

type rpcReply struct{ Result, Error map[string]any }

func callAll(t *testing.T, binary string, calls []rpcCall) []rpcReply {
	var requests, problems bytes.Buffer
	for _, call := range calls {
		fmt.Fprintf(&requests, `{"jsonrpc": "2.0", "id": 1, "method": %q, "params": {%s}}`+"\n", call.method, call.params)
	}
	server := exec.CommandContext(t.Context(), binary, "rpc",
		"--game", "../../testdata/cellar", "--mod", "../../testdata/hosts/showy", "--mod", "testdata/everything.lua")
	server.Stdin, server.Stderr = &requests, &problems
	output, err := server.Output()
	require.NoError(t, err, &problems)
	replies, decoder := make([]rpcReply, len(calls)), json.NewDecoder(bytes.NewReader(output))
	for i := range replies {
		require.NoError(t, decoder.Decode(&replies[i]))
	}
	return replies
}

// listedBy reads the valid names from the error for an unknown one.
func listedBy(t *testing.T, reply rpcReply) []string {
	_, list, found := strings.Cut(fmt.Sprint(reply.Error["message"]), " are: ")
	require.True(t, found, reply)
	return strings.Split(list, ", ")
}

func keysIn(path string, value any) (names []string) {
	switch value := value.(type) {
	case []any:
		for _, element := range value {
			names = append(names, keysIn(path, element)...)
		}
	case map[string]any:
		for key, inner := range value {
			names = append(names, path+"."+key)
			switch key {
			case "facts", "details": // the scripts choose these keys
			case "tiles":
				for _, tile := range inner.(map[string]any) {
					names = append(names, keysIn("rpc tile", tile)...)
				}
			default:
				names = append(names, keysIn("rpc "+cmp.Or(objectAt[key], path[len("rpc "):]+"."+key), inner)...)
			}
		}
	}
	return names
}

var keyInSource = regexp.MustCompile(`json:"(\w+)|"(\w+)"(?::|\])|put\("(\w+)"`)

// checkTour finds a key that the server's source has and the tour has not met.
func checkTour(t *testing.T, names []string) {
	met := word.FindAllString(strings.Join(names, " "), -1)
	for _, file := range []string{"methods.go", "view.go", "wire.go"} {
		source, err := os.ReadFile(filepath.Join(root, "cmd/internal/rpc", file))
		require.NoError(t, err)
		for _, found := range keyInSource.FindAllStringSubmatch(string(source), -1) {
			key := cmp.Or(found[1:]...)
			assert.True(t, slices.Contains(met, key), "%s has the key %q: make the tour meet it", file, key)
		}
	}
}
