package heist_test

import "testing"

func FuzzParseAction(f *testing.F) { contractSuite.FuzzParseAction(f) }
func FuzzParseConfig(f *testing.F) { contractSuite.FuzzParseConfig(f) }
func FuzzParseState(f *testing.F)  { contractSuite.FuzzParseState(f) }
func FuzzView(f *testing.F)        { contractSuite.FuzzView(f) }
func FuzzLoadMatch(f *testing.F)   { contractSuite.FuzzLoadMatch(f) }
