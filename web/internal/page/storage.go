//go:build js

package page

import (
	"errors"
	"syscall/js"
)

// A storage is one of the browser's stores, by name. Where it is denied it is empty, and cannot be set.
type storage string

const (
	localStorage   storage = "localStorage"
	sessionStorage storage = "sessionStorage"
)

// object panics if the store is denied. Value.Get would end the program, where Reflect.get does not.
func (s storage) object() js.Value {
	return js.Global().Get("Reflect").Call("get", js.Global(), string(s))
}

func (s storage) Keys() (keys []string) {
	defer func() { _ = recover() }()
	list := js.Global().Get("Object").Call("keys", s.object())
	for i := range list.Length() {
		keys = append(keys, list.Index(i).String())
	}
	return keys
}

func (s storage) Get(key string) string {
	defer func() { _ = recover() }()
	if value := s.object().Call("getItem", key); value.Truthy() {
		return value.String()
	}
	return ""
}

func (s storage) Set(key, value string) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("the browser's storage is full or turned off")
		}
	}()
	s.object().Call("setItem", key, value)
	return nil
}

func (s storage) Remove(key string) {
	defer func() { _ = recover() }()
	s.object().Call("removeItem", key)
}
