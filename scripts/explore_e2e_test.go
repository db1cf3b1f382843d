//go:build e2e

package scripts_test

import "testing"

func TestExploringFinishes200Seeds(t *testing.T) { checkExploring(t, 200) }
