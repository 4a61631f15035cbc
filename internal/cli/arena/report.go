package arena

import (
	"encoding/json"
	"fmt"
	"io"

	"github.com/heistgames/heistgames/internal/cli"
	"github.com/heistgames/heistgames/internal/results"
)

const maxFile = results.MaxFile

type report = results.Report

func write(out io.Writer, r report, asJSON bool) error {
	if !asJSON {
		_, err := io.WriteString(out, tables(r))
		return err
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(r.Rated())
}

// mergeFiles adds up result files of one tournament over different seeds.
func mergeFiles(paths []string) (report, error) {
	var sum report
	for i, path := range paths {
		data, err := cli.ReadFile(path, maxFile)
		if err != nil {
			return report{}, err
		}
		part, err := results.Parse(data)
		if err != nil {
			return report{}, fmt.Errorf("%s is not a result file: %w", path, err)
		}
		if i == 0 {
			sum = part
			continue
		}
		err = sum.Add(part)
		if err != nil {
			return report{}, fmt.Errorf("%s does not go with the files before it: %w", path, err)
		}
	}
	return sum, nil
}
