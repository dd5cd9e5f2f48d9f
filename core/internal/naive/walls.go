package naive

import "math"

// Walls are sampled at every multiple of 1/Grid from t = −1 to t = 8. Floats hold these exactly.
const (
	Grid    = 64
	samples = 9*Grid + 1
)

// A Thermograph holds both walls, with sample i at t = i/Grid − 1.
type Thermograph struct {
	Left, Right       [samples]float64
	Mean, Temperature float64
}

// Thermograph returns the walls of a canonical form. Its bends must lie on the grid, as those of a shallow game do.
func (e *Engine) Thermograph(g *Form) *Thermograph {
	return memo(&e.walls, g, func() *Thermograph {
		th := &Thermograph{Temperature: math.Inf(1)}
		if len(g.Left) == 0 || len(g.Right) == 0 { // an integer
			th.Temperature = -1
			for _, option := range g.Left {
				th.Mean = e.Thermograph(option).Mean + 1
			}
			for _, option := range g.Right {
				th.Mean = e.Thermograph(option).Mean - 1
			}
		}
		lefts, rights := each(g.Left, e.Thermograph), each(g.Right, e.Thermograph)
		for i := range samples {
			t, left, right := float64(i)/Grid-1, math.Inf(-1), math.Inf(1)
			for _, option := range lefts {
				left = max(left, option.Right[i]-t)
			}
			for _, option := range rights {
				right = min(right, option.Left[i]+t)
			}
			if t < th.Temperature && left <= right {
				th.Mean, th.Temperature = left, t
			}
			th.Left[i], th.Right[i] = left, right
			if t >= th.Temperature {
				th.Left[i], th.Right[i] = th.Mean, th.Mean
			}
		}
		return th
	})
}
