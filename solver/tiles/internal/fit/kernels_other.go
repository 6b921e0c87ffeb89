//go:build !amd64

package main

var propagateColumn, adam = propagateColumnPlain, adamPlain
