package record

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

// kind is how one type of command or fact is stored: as a JSON object with its name under "kind".
// I is game.Command or game.Fact.
type kind[I any] struct {
	name   string
	goType reflect.Type
	store  func(I) ([]byte, error)
	load   func([]byte) (I, bool)
}

// plain returns the kind for a type that is stored as its own fields. JSON must be able to hold those fields.
func plain[I, T any](name string) kind[I] {
	return converted[I](name,
		func(value T) T { return value },
		func(value T) (T, bool) { return value, true })
}

// converted returns the kind for a type T that is stored as another type, S. load converts back, and reports whether
// the stored value is valid.
func converted[I, T, S any](name string, store func(T) S, load func(S) (T, bool)) kind[I] {
	return kind[I]{
		name:   name,
		goType: reflect.TypeFor[T](),
		store:  func(value I) ([]byte, error) { return json.Marshal(store(any(value).(T))) },
		load: func(data []byte) (I, bool) {
			var stored S
			err := json.Unmarshal(data, &stored)
			value, valid := load(stored)
			return any(value).(I), valid && err == nil
		},
	}
}

type kinds[I any] []kind[I]

func (table kinds[I]) store(values []I) ([]json.RawMessage, error) {
	var stored []json.RawMessage
	for _, value := range values {
		i := slices.IndexFunc(table, func(k kind[I]) bool { return k.goType == reflect.TypeOf(value) })
		if i < 0 {
			return nil, fmt.Errorf("a %T cannot be recorded", value)
		}
		fields, err := table[i].store(value)
		if err != nil {
			return nil, err
		}
		object := fmt.Appendf(nil, `{"kind":%q`, table[i].name)
		if string(fields) != "{}" {
			object = append(object, ',')
		}
		stored = append(stored, append(object, fields[len("{"):]...))
	}
	return stored, nil
}

// load decodes stored values. noun is what its error calls them: "fact" or "command".
func (table kinds[I]) load(stored []json.RawMessage, noun string) ([]I, error) {
	var values []I
	for _, object := range stored {
		var named struct{ Kind string }
		_ = json.Unmarshal(object, &named) // Anything but an object is of no known kind.
		value, ok := table.loadOne(named.Kind, object)
		if !ok {
			return nil, fmt.Errorf("it has an unknown %s, %.30q", noun, named.Kind)
		}
		values = append(values, value)
	}
	return values, nil
}

func (table kinds[I]) loadOne(name string, object []byte) (value I, ok bool) {
	for _, k := range table {
		if k.name == name {
			return k.load(object)
		}
	}
	return value, false
}
