package web

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/provisioning-exporter/provisioning-exporter/internal/history"
	"github.com/provisioning-exporter/provisioning-exporter/internal/verdict"
)

func TestTheManualNamesEveryJSONField(t *testing.T) {
	content, err := os.ReadFile("../../docs/api.md")
	must(t, err)
	manual := strings.ReplaceAll(string(content), `"`, "`")
	var check func(reflect.Type)
	check = func(typ reflect.Type) {
		if typ.Kind() == reflect.Pointer || typ.Kind() == reflect.Slice {
			check(typ.Elem())
		}
		if typ.Kind() != reflect.Struct {
			return
		}
		for field := range typ.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if !field.IsExported() || name == "-" {
				continue
			}
			if !field.Anonymous && !strings.Contains(manual, "`"+name+"`") {
				t.Errorf("docs/api.md lacks the field %s of %s", name, typ)
			}
			check(field.Type)
		}
	}
	for _, document := range []any{verdict.Status{}, verdict.Update{}, history.Page{}, history.Report{}} {
		check(reflect.TypeOf(document))
	}
}
