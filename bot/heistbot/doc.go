// Package heistbot holds players that know Heist.
//
//   - [New] follows a few rules of thumb.
package heistbot
