package surface

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

const root = "../../.."

// growing are the structs that the manual says may gain fields. A host may write any other without the names of its fields.
var growing = strings.Fields(`
	engine.Cue engine.Ending engine.Hint engine.Info engine.JSON engine.Mark engine.Option engine.PackGroup engine.Question
	engine.QuickSlot engine.Row engine.ScreenInfo engine.Setting engine.Step engine.Thing engine.View
	modkit.Contents modkit.PageOptions modkit.Pick modkit.Simulation window.MapOptions window.Marks`)

// goNames lists what the packages that others can import export, with types but without the names of parameters.
func goNames(t *testing.T) (names []string) {
	require.NoError(t, filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch name := filepath.Base(path); {
		case err != nil || path == root:
			return err
		case entry.IsDir() && (slices.Contains([]string{"internal", "testdata", "node_modules", "bin", "dist"}, name) || name[0] == '.'):
			return filepath.SkipDir
		case !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil && file.Name.Name != "main" {
			for _, name := range exported(file) {
				name = file.Name.Name + "." + name
				if owner, _, isLiteral := strings.Cut(name, " literal "); !isLiteral || !slices.Contains(growing, owner) {
					names = append(names, "go "+name)
				}
			}
		}
		return err
	}))
	return names
}

func exported(file *ast.File) (names []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		if fn, ok := node.(*ast.FuncType); ok {
			unname(fn.Params)
			unname(fn.Results)
		}
		return true
	})
	for _, declaration := range file.Decls {
		switch d := declaration.(type) {
		case *ast.FuncDecl:
			name, receiver := d.Name.Name, "T"
			if d.Recv != nil {
				receiver = types.ExprString(d.Recv.List[0].Type)
				name = "(" + receiver + ")." + name
			}
			if d.Name.IsExported() && ast.IsExported(strings.TrimPrefix(receiver, "*")) {
				names = append(names, name+" "+types.ExprString(d.Type))
			}
		case *ast.GenDecl:
			for _, spec := range d.Specs {
				names = append(names, exportedBy(d.Tok, spec)...)
			}
		}
	}
	return names
}

func unname(list *ast.FieldList) {
	if list == nil {
		return
	}
	var fields []*ast.Field
	for _, field := range list.List {
		for range max(len(field.Names), 1) {
			fields = append(fields, &ast.Field{Type: field.Type})
		}
	}
	list.List = fields
}

func exportedBy(kind token.Token, spec ast.Spec) (names []string) {
	switch s := spec.(type) {
	case *ast.ValueSpec:
		for _, name := range s.Names {
			if name.IsExported() {
				names = append(names, name.Name+" "+kind.String())
			}
		}
	case *ast.TypeSpec:
		if !s.Name.IsExported() {
			return nil
		}
		switch form := s.Type.(type) {
		case *ast.StructType:
			return slices.Concat(exportedFields(s.Name.Name, form), literalOf(s.Name.Name, form), []string{s.Name.Name + " struct"})
		case *ast.SelectorExpr:
			return []string{s.Name.Name + " type"} // what it is made of is not for callers
		}
		return []string{s.Name.Name + " " + types.ExprString(s.Type)}
	}
	return names
}

// literalOf gives the order of a struct's fields, unless one is private and so other packages must name them.
func literalOf(owner string, form *ast.StructType) []string {
	var fields []string
	for _, field := range form.Fields.List {
		if len(field.Names) == 0 {
			fields = append(fields, types.ExprString(field.Type))
		}
		for _, name := range field.Names {
			fields = append(fields, name.Name)
		}
	}
	if slices.ContainsFunc(fields, func(name string) bool { return !ast.IsExported(name) }) {
		return nil
	}
	return []string{owner + " literal {" + strings.Join(fields, ", ") + "}"}
}

func exportedFields(owner string, form *ast.StructType) (names []string) {
	for _, field := range form.Fields.List {
		kind := types.ExprString(field.Type)
		if len(field.Names) == 0 && ast.IsExported(kind) {
			names = append(names, owner+"."+kind+" embedded")
		}
		for _, name := range field.Names {
			if name.IsExported() {
				names = append(names, owner+"."+name.Name+" "+kind)
			}
		}
	}
	return names
}
