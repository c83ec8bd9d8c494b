package output

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func writing(text string, result error) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return errors.Join(err, result)
	}
}

func TestOnlyAWholeFileReplacesTheOld(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "report"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(path, []byte("old"), 0o600), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		text   string
		result error
		want   string
	}{{"half", io.ErrUnexpectedEOF, "old"}, {"new", nil, "new"}} {
		if err := Write(link, writing(step.text, step.result)); !errors.Is(err, step.result) {
			t.Errorf("got the error %v, want %v", err, step.result)
		}
		data, _ := os.ReadFile(path)
		entries, _ := os.ReadDir(dir)
		if string(data) != step.want || len(entries) != 2 {
			t.Errorf("the file holds %q, want %q; the folder holds %v", data, step.want, entries)
		}
	}
	if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the permissions were not kept: %v, %v", info, err)
	}
}

func TestErrorsNameTheFileAndTheCause(t *testing.T) {
	missing := filepath.Join(t.TempDir(), "missing", "report")
	causes := map[string]string{missing: "no such file or directory", t.TempDir(): "is a directory"}
	if _, err := os.Stat("/dev/full"); err == nil {
		causes["/dev/full"] = "no space left on device"
	}
	for path, cause := range causes {
		if err, want := Write(path, writing("text", nil)), "cannot write "+path+": "+cause; err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
