package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Lines splits a sheet. A quoted board may run over several rows of text and is still one line.
// So is a line that is unfinished, with the indented rows that complete it.
func Lines(sheet string) []string {
	var lines []string
	for rows := rowsOf(sheet); len(rows) > 0; {
		n := continuedRows(rows)
		lines = append(lines, strings.Join(rows[:n], "\n"))
		rows = rows[n:]
	}
	return lines
}

// Unfinished reports whether the only fault of a line is that it ends too soon.
func Unfinished(text string) bool { return parse(text).line.unfinished }

// maxRows is the most rows that one line may be continued over.
const maxRows = 500

// continuedRows counts the rows of the first line. That is 1 unless later rows complete it.
func continuedRows(rows []string) int {
	if len(rows) < 2 || !Continues(rows[1]) || !Unfinished(rows[0]) {
		return 1
	}
	open := openBrackets(rows[0])
	for n := 2; n <= min(len(rows), maxRows) && Continues(rows[n-1]); n++ {
		row := rows[n-1]
		open += openBrackets(row)
		if open > 0 || strings.HasSuffix(row, "+") { // quicker than reading it all
			continue
		}
		switch joined := parse(strings.Join(rows[:n], "\n")).line; {
		case joined.unfinished:
		case joined.Err == nil || parse(row).line.Err != nil: // one line with a fault is clearer than several
			return n
		default:
			return 1
		}
	}
	return 1
}

// Continues reports whether a row is indented, or starts with a closing bracket.
func Continues(row string) bool {
	first, _ := utf8.DecodeRuneInString(row)
	return unicode.IsSpace(first) || strings.ContainsRune(")]}", first)
}

// openBrackets counts the brackets that a row opens, less those that it closes.
func openBrackets(row string) (open int) {
	runes := []rune(row)
	for i := 0; i < len(runes) && runes[i] != '#'; i++ {
		switch {
		case opensQuote(runes, i):
			i = max(i, closingQuote(runes, i))
		case opensForm(runes, i):
			i = max(i, closingBracket(runes, i+1))
		case strings.ContainsRune("([{", runes[i]):
			open++
		case strings.ContainsRune(")]}", runes[i]):
			open--
		}
	}
	return open
}

// rowsOf splits a sheet at its line breaks, except those in a quoted board.
func rowsOf(sheet string) []string {
	breaks := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\v", "\n", "\f", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")
	sheet = breaks.Replace(strings.TrimPrefix(sheet, "\ufeff"))
	rows := strings.Split(sheet, "\n")
	var lines []string
	for len(rows) > 0 {
		n := 1
		for open := OpenQuote(rows[0]); open; {
			more := boardRows(rows[n:], strings.Contains(rows[n-1], `"(;`))
			if more == 0 {
				break
			}
			n += more
			open = OpenQuote(`"` + rows[n-1])
		}
		lines = append(lines, strings.Join(rows[:n], "\n"))
		rows = rows[n:]
	}
	return lines
}

// boardRows counts the rows up to the one that closes an open quote. It returns 0 if one of them
// reads as a line of its own, so that a forgotten quote spoils only the line it is on. The rows of SGF may hold anything.
func boardRows(rows []string, isSGF bool) int {
	for i, row := range rows {
		before := row
		end := strings.IndexFunc(row, isDoubleQuote)
		if end >= 0 {
			before = row[:end]
		}
		diagram := strings.HasPrefix(strings.TrimSpace(row), "$$")
		if !diagram && !isSGF && strings.ContainsAny(before, "(){}=") {
			return 0
		}
		if end >= 0 {
			if after := strings.TrimSpace(strings.TrimLeftFunc(row[end:], isDoubleQuote)); after != "" && !strings.ContainsAny(after[:1], "),]#") {
				return 0
			}
			return i + 1
		}
	}
	return 0
}

// OpenQuote reports whether text ends inside double quotes.
func OpenQuote(text string) bool {
	runes := []rune(text)
	for i := 0; i < len(runes) && runes[i] != '#'; i++ {
		if opensQuote(runes, i) {
			end := closingQuote(runes, i)
			if end < 0 {
				return isDoubleQuote(runes[i])
			}
			i = end
		}
	}
	return false
}

func isDoubleQuote(r rune) bool { return strings.ContainsRune(`"“”„`, r) }
func isSingleQuote(r rune) bool { return strings.ContainsRune(`'‘’`, r) }
func isNameRune(r rune) bool    { return unicode.IsLetter(r) || isDigit(r) || r == '_' }
func isDigit(r rune) bool       { return '0' <= r && r <= '9' }

// opensQuote tells a quote from the prime in a name such as G'.
func opensQuote(runes []rune, i int) bool {
	return isDoubleQuote(runes[i]) || isSingleQuote(runes[i]) && (i == 0 || !isNameRune(runes[i-1]) && !isSingleQuote(runes[i-1]))
}

func closingQuote(runes []rune, open int) int {
	for i := open + 1; i < len(runes); i++ {
		if isDoubleQuote(runes[open]) && isDoubleQuote(runes[i]) || isSingleQuote(runes[open]) && isSingleQuote(runes[i]) {
			return i
		}
	}
	return -1
}

// Quote writes text as a string of the language, which has no escapes.
func Quote(text string) string {
	if strings.ContainsFunc(text, isDoubleQuote) {
		return "'" + text + "'"
	}
	return `"` + text + `"`
}
