package sandbox

import (
	"context"
	"time"

	lua "github.com/yuin/gopher-lua"

	"github.com/waydown-game/waydown/engine/internal/game/diag"
)

// cancellation is the context of the calls, and the failure that they all end in once it has been seen to be done.
type cancellation struct {
	ctx     context.Context
	failure *diag.Error
}

// SetContext makes the running call, and each later one, fail once ctx is done. Nil is no context.
// The context is asked between instructions, so no goroutine has to watch it.
func (b *Budget) SetContext(ctx context.Context) { b.cancellation = cancellation{ctx: ctx} }

// Context returns the one from SetContext.
func (b *Budget) Context() context.Context {
	if b.cancellation.ctx == nil {
		return context.Background()
	}
	return b.cancellation.ctx
}

// Cancellation returns the failure if some call has been cancelled since SetContext, whatever its caller made of that.
func (b *Budget) Cancellation() *diag.Error { return b.cancellation.failure }

// StopIfCancelled is for a bound function that may have waited on the context.
func (b *Budget) StopIfCancelled() {
	if b.cancelled() {
		b.audit()
	}
}

func (b *Budget) cancelled() bool { return b.cancellation.ctx != nil && b.cancellation.check() }

func (c *cancellation) check() (done bool) {
	if c.failure != nil {
		return true
	}
	err := c.ctx.Err()
	// In a browser, the context's timer gets no turn while a script runs.
	if deadline, set := c.ctx.Deadline(); err == nil && set && !time.Now().Before(deadline) {
		err = context.DeadlineExceeded
	}
	if err != nil {
		c.failure = &diag.Error{Kind: diag.Backstop, Message: err.Error(), Value: lua.LString(err.Error()), Cause: err, Cancelled: true}
	}
	return err != nil
}
