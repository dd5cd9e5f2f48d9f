package typeset

import "strings"

var xmlEscapes = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")

// XML returns a label as the content of an element. Nothing in it becomes markup.
func XML(label string) string { return xmlEscapes.Replace(label) }
