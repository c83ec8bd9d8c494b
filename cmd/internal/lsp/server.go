// Package lsp is a language server. It is not API.
//
// It analyses nothing itself: each edit starts `pinaka-go check` on the unsaved text in a child process,
// and the next edit ends that process. So no runaway or crash of an analysis takes the server down.
package lsp

import (
	"context"
	"errors"
	"io"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// Server serves one editor.
type Server struct {
	// Command is the path of pinaka-go, and Version its version.
	Command, Version string

	ctx      context.Context
	conn     jsonrpc2.Conn
	exit     context.CancelFunc
	analyses sync.WaitGroup

	mutex      sync.Mutex // guards what follows, and the documents' fields
	documents  map[uri.URI]*document
	isShutDown bool
}

// Serve returns when the editor says so, or goes away.
func (s *Server) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	s.ctx, s.exit = context.WithCancel(ctx)
	s.documents = map[uri.URI]*document{}
	s.conn = jsonrpc2.NewConn(jsonrpc2.NewStream(pipes{in, out}), jsonrpc2.WithCodec(codec{}))
	s.conn.Go(s.ctx, s.handle)
	select {
	case <-s.conn.Done():
	case <-s.ctx.Done():
	}
	s.mutex.Lock()
	s.exit()
	isShutDown := s.isShutDown
	s.mutex.Unlock()
	if s.analyses.Wait(); !isShutDown {
		return errors.New("the editor has left without a shutdown request")
	}
	return nil
}

type pipes struct {
	io.Reader
	io.Writer
}

func (pipes) Close() error { return nil }

type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// handle takes the messages one at a time, so that edits arrive in order. None of them waits for an analysis.
func (s *Server) handle(ctx context.Context, request *jsonrpc2.Request) (any, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch request.Method() {
	case protocol.MethodInitialize:
		return s.capabilities(), nil
	case protocol.MethodShutdown:
		s.isShutDown = true
	case protocol.MethodExit:
		s.exit()
	case protocol.MethodTextDocumentDidOpen:
		hear(request, s.opened)
	case protocol.MethodTextDocumentDidChange:
		hear(request, s.changed)
	case protocol.MethodTextDocumentDidSave:
		hear(request, s.saved)
	case protocol.MethodTextDocumentDidClose:
		hear(request, s.closed)
	case protocol.MethodTextDocumentHover:
		return answer(request, s.hover)
	case protocol.MethodTextDocumentCodeAction:
		return answer(request, s.codeActions)
	default:
		if request.IsCall() {
			return jsonrpc2.MethodNotFoundHandler(ctx, request)
		}
	}
	return nil, nil //nolint:nilnil // The result is null.
}

// hear drops a notification that cannot be read, as nobody awaits an answer.
func hear[P any](request *jsonrpc2.Request, handle func(*P)) {
	if params := new(P); protocol.Unmarshal(request.Params(), params) == nil {
		handle(params)
	}
}

func answer[P, R any](request *jsonrpc2.Request, handle func(*P) R) (any, error) {
	params := new(P)
	if err := protocol.Unmarshal(request.Params(), params); err != nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, err.Error())
	}
	return handle(params), nil
}

func (s *Server) capabilities() *protocol.InitializeResult {
	return &protocol.InitializeResult{
		ServerInfo: protocol.ServerInfo{Name: "pinaka-go", Version: protocol.NewOptional(s.Version)},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync: &protocol.TextDocumentSyncOptions{
				OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindFull), Save: protocol.Boolean(true),
			},
			HoverProvider: protocol.Boolean(true), CodeActionProvider: protocol.Boolean(true),
		},
	}
}

func (s *Server) opened(p *protocol.DidOpenTextDocumentParams) {
	s.replace(p.TextDocument.URI, p.TextDocument.Version, p.TextDocument.Text)
}

func (s *Server) changed(p *protocol.DidChangeTextDocumentParams) {
	for _, change := range p.ContentChanges {
		if whole, ok := change.(*protocol.TextDocumentContentChangeWholeDocument); ok {
			s.replace(p.TextDocument.URI, p.TextDocument.Version, whole.Text)
		}
	}
}

// saved checks the other open files again, since they import what is on disk.
func (s *Server) saved(p *protocol.DidSaveTextDocumentParams) {
	for at, d := range s.documents {
		if at != p.TextDocument.URI {
			s.replace(at, d.version, d.text)
		}
	}
}

func (s *Server) closed(p *protocol.DidCloseTextDocumentParams) {
	if d := s.documents[p.TextDocument.URI]; d != nil {
		d.cancel()
		delete(s.documents, d.uri)
		s.publish(&document{uri: d.uri, version: d.version})
	}
}

// replace cancels the work on a document's earlier text, and starts on the new one.
func (s *Server) replace(at uri.URI, version int32, text string) {
	if s.ctx.Err() != nil {
		return
	}
	d, earlier := newDocument(at, version, text), s.documents[at]
	if earlier != nil {
		earlier.cancel()
	}
	var ctx context.Context
	ctx, d.cancel = context.WithCancel(s.ctx)
	s.documents[at] = d
	editedLine := d.firstDifference(earlier)
	s.analyses.Go(func() { s.analyse(ctx, d, editedLine) })
}

func (s *Server) publish(d *document) {
	params := &protocol.PublishDiagnosticsParams{URI: d.uri, Version: protocol.NewOptional(d.version), Diagnostics: d.diagnostics()}
	_ = s.conn.Notify(s.ctx, protocol.MethodTextDocumentPublishDiagnostics, params) // A broken connection ends Serve.
}
