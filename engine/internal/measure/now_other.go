//go:build !unix

package measure

import "time"

var start = time.Now()

func now() time.Duration { return time.Since(start) }
