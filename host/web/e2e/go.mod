// This file keeps Go tools out of node_modules.
module e2e

go 1.25
