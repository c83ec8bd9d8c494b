package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// interruptible returns a context that ends at the first Ctrl-C or SIGTERM, so that the search stops with
// a report. A later one ends the process.
func interruptible() context.Context {
	// GNU timeout signals the process and then its group, which is one request and not two.
	const sameRequest = time.Second
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() { time.AfterFunc(sameRequest, stop) })
	return ctx
}
