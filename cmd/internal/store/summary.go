package store

import (
	"bytes"
	"cmp"
	"encoding/gob"
	"io"
	"os"

	"xparlor/cmd/internal/play"
)

// summaryVersion must rise whenever a [play.Record] gains a field, or follows from the facts in another way.
const summaryVersion = 2

// stamp tells one state of a file from another. It is zero for a file that is not there.
type stamp struct{ Size, Time int64 }

func (f file) stamp() stamp {
	info, err := os.Stat(string(f))
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime().UnixNano()}
}

// summary is a record as it follows from one state of its files. A copy is kept on
// disk, so that a start need not read every fact. That copy can always be made again.
type summary struct {
	Version int
	Stamps  [2]stamp
	Record  *play.Record

	condition
	current bool // the earlier record has this version's format
	kept    bool // the copy on disk is this one
}

// recordFiles are the files of one game's record.
type recordFiles struct {
	// earlier holds the record from before the journal. Format 1 had all its statistics
	// there, so this file's format is what tells an older release to keep off.
	earlier file
	journal journal
	summary file
	moves   file // a folder
}

func recordFilesOf(name string) recordFiles {
	return recordFiles{stateFile(name + ".stats"), journal{stateFile(name + ".record")}, stateFile(name + ".summary"), stateFile(name + ".moves")}
}

func (f recordFiles) stamps() [2]stamp { return [2]stamp{f.earlier.stamp(), f.journal.stamp()} }

// statistics is the file of the earlier record. In format 1 that record was all of it.
type statistics struct {
	play.Earlier
	Before *play.Earlier `json:"earlier"`
}

// readEarlier returns the earlier record, or first if there is no file of it.
func (f recordFiles) readEarlier(first play.Earlier) (e play.Earlier, current bool, err error) {
	found, err := f.earlier.read(func(r io.Reader) error {
		doc, err := decodeJSON[statistics](r)
		if err != nil {
			return err
		}
		e, current = doc.Data.Earlier, doc.Format == format
		if doc.Data.Before != nil {
			e = *doc.Data.Before
		}
		return e.Check()
	})
	if !found {
		return first, false, err
	}
	return e, current, nil
}

// migrate gives the earlier record this version's format. That is one atomic step, and the only one.
func (f recordFiles) migrate(first play.Earlier) error {
	e, _, err := f.readEarlier(first)
	if err != nil {
		return err
	}
	return writeJSON(f.earlier, map[string]play.Earlier{"earlier": e})
}

// kept returns the summary on disk, if it is that of the files as they are.
func (f recordFiles) kept() (s summary, valid bool) {
	f.summary.read(func(r io.Reader) error {
		valid = gob.NewDecoder(r).Decode(&s) == nil && s.Version == summaryVersion && s.Stamps == f.stamps() && s.Record != nil
		return nil
	})
	s.current, s.kept = true, true
	return s, valid
}

func (f recordFiles) keep(s summary) error {
	var data bytes.Buffer
	if err := gob.NewEncoder(&data).Encode(s); err != nil {
		return err
	}
	return f.summary.write(data.Bytes())
}

// read works the record out. Mend gets each file's fault, and says whether to go on as if that file were not there.
func (f recordFiles) read(first play.Earlier, mend func(file, error) bool) (s summary, whole bool) {
	if s, valid := f.kept(); valid {
		return s, true
	}
	stamps := f.stamps()
	earlier, current, fault := f.readEarlier(first)
	whole = mend(f.earlier, fault)
	s = summary{Version: summaryVersion, Stamps: stamps, Record: earlier.Record(), current: current}
	if whole {
		s.condition, fault = f.journal.scan(func(fact play.Fact, _ []byte) { s.Record.Add(fact) })
		whole = mend(f.journal.file, fault)
	}
	return s, whole
}

// ReadRecord returns the named game's record, which goes on from first if nothing is stored. It changes no file.
func ReadRecord(name string, first play.Earlier) (_ *play.Record, err error) {
	s, _ := recordFilesOf(name).read(first, func(_ file, fault error) bool {
		err = cmp.Or(err, fault)
		return fault == nil
	})
	return s.Record, cmp.Or(err, s.damaged)
}
