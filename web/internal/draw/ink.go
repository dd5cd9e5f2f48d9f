package draw

// An Ink is a colour that the style sheet defines under the same name, for light and dark pages.
type Ink string

// The inks. Left and Right belong to the players, and mean nothing else.
const (
	Left   Ink = "left"
	Right  Ink = "right"
	Green  Ink = "green" // what either player may take
	Plain  Ink = "ink"
	Muted  Ink = "muted"
	Rule   Ink = "rule"
	Paper  Ink = "paper"
	Accent Ink = "accent"
	Fault  Ink = "fault"

	// Boards and stones, which look the same on a dark page.
	Frame Ink = "frame"
	Wood  Ink = "wood"
	Grain Ink = "grain"
	Black Ink = "black"
	White Ink = "white"

	// Hues that tell sets of marks apart.
	Ochre   Ink = "ochre"
	Amber   Ink = "amber"
	Violet  Ink = "violet"
	Grey    Ink = "grey"
	Mint    Ink = "mint"
	Magenta Ink = "magenta"
)

// printed holds each ink's colour on white paper, for pictures that leave the page.
var printed = map[Ink]string{
	Left: "1F5BC4", Right: "BF3426", Green: "2B8A3E",
	Plain: "1D2129", Muted: "5F6570", Rule: "E2E0D9", Paper: "FFFFFF", Accent: "0B7163", Fault: "93500A",
	Frame: "F8F1E0", Wood: "F1DFB8", Grain: "E4CA96", Black: "23252B", White: "FBFAF6",
	Ochre: "A85F00", Amber: "ECA23A", Violet: "8D5FC7", Grey: "B4B8C0", Mint: "A9DCD0", Magenta: "C2368B",
}

// SideInk returns the ink of "L" or "R", and Plain for anything else.
func SideInk(side string) Ink {
	switch side {
	case "L":
		return Left
	case "R":
		return Right
	}
	return Plain
}

// CSS returns the ink as a colour of the page's style sheet.
func (i Ink) CSS() string { return "var(--" + string(i) + ")" }
