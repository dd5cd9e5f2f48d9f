package shelf

// A Desk saves what one tab is editing, at each change. An origin numbers each text that the
// tab has loaded, so undoing a load goes back to the earlier sheet and overwrites neither.
type Desk struct {
	Shelf
	// Current is the sheet on the screen as it was last saved, and Text what the screen has.
	Current *Sheet
	Text    string
	// Unsaved says why the two differ.
	Unsaved error

	byOrigin map[int]*Sheet
	chosen   *Sheet
}

// Latest returns the text that was saved last, or the fallback if there is none.
func (d *Desk) Latest(fallback string) string {
	if sheets := d.List(); len(sheets) > 0 && sheets[0].Err == nil {
		return sheets[0].Text
	}
	return fallback
}

// Choose says which sheet is about to be loaded. Otherwise a text is taken for the saved sheet that has it.
func (d *Desk) Choose(sheet Sheet) { d.chosen = &sheet }

// Follow takes the text on the screen. A sheet that is only opened, as from a link, is not saved until it changes.
func (d *Desk) Follow(origin int, text string) {
	if d.byOrigin == nil {
		d.byOrigin = map[int]*Sheet{}
	}
	d.Current, d.Text, d.Unsaved = d.byOrigin[origin], text, nil
	if d.Current == nil {
		if d.Current, d.chosen = d.chosen, nil; d.Current == nil {
			d.Current = new(d.Find(text))
		}
		d.byOrigin[origin] = d.Current
	}
	if text != d.Current.Text {
		d.Name(d.Current.Name)
	}
}

// Name saves the current sheet under a name.
func (d *Desk) Name(name string) { d.Unsaved = d.Save(d.Current, name, d.Text) }
