// Package bot holds players for any game that meets the contract.
package bot
