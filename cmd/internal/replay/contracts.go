package replay

import (
	_ "embed"
	"encoding/json"
	"errors"
	"io"
	"os"

	"pinaka-go/frontend"
	"pinaka-go/frontend/ir"
	"pinaka-go/frontend/syntax"
)

// The driver reads no docstring. When it first meets a file it asks for the clauses that the front
// end reads there: the file's name is a line of JSON on descriptor 4, and the answer one on 5.

//go:embed contracts.py
var contractChecker string

// contract is that of one def, with each clause as a Python expression.
type contract struct {
	Name      string
	Line      int // of its first decorator, else of the def, as in co_firstlineno
	Pre, Post []string
	// Invariants are those of a class, whose Name is then qualified and whose Line is 0; or of the module, which has no Name.
	Invariants []string
}

// serveContracts answers the driver until it ends. It returns the driver's ends of the two pipes.
func serveContracts() ([]*os.File, error) {
	questions, questionsEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	repliesEnd, replies, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, questions.Close(), questionsEnd.Close())
	}
	go func() {
		defer questions.Close()
		defer replies.Close()
		answer(questions, replies)
	}()
	return []*os.File{questionsEnd, repliesEnd}, nil
}

func answer(questions io.Reader, replies io.Writer) {
	decoder, encoder := json.NewDecoder(questions), json.NewEncoder(replies)
	for file := ""; decoder.Decode(&file) == nil; {
		contracts := []contract{}
		if module, err := frontend.Load(file); err == nil { // a file that the front end refuses has no contract
			contracts = contractsIn(module)
		}
		if encoder.Encode(contracts) != nil {
			return
		}
	}
}

func contractsIn(module *frontend.Module) []contract {
	contracts := invariantsIn(module.Code, "")
	syntax.Inspect(module.Syntax, func(node syntax.Node) bool {
		if def, ok := node.(*syntax.FunctionDef); ok {
			if written := module.ContractOf(def); written != nil {
				contracts = append(contracts, contract{Name: def.Name, Line: syntax.FirstLine(def), Pre: sources(written.Pre), Post: sources(written.Post)})
			}
		}
		return true
	})
	return contracts
}

func invariantsIn(code *ir.Function, name string) []contract {
	contracts := []contract{}
	if code.Contract != nil && len(code.Contract.Invariants) > 0 {
		contracts = append(contracts, contract{Name: name, Invariants: sources(code.Contract.Invariants)})
	}
	for _, inner := range code.Functions {
		contracts = append(contracts, invariantsIn(inner, inner.QualifiedName)...)
	}
	return contracts
}

func sources(clauses []ir.Clause) []string {
	texts := []string{}
	for _, clause := range clauses {
		texts = append(texts, clause.Source)
	}
	return texts
}
