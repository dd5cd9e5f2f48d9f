package rewriting

import (
	"github.com/upstar-cgt/upstar/core/internal/lang/eval"
	"github.com/upstar-cgt/upstar/core/internal/lang/value"
)

func draw(v value.Value, on eval.Canvas) {}
