//go:build !amd64

package main

var gather, scatter = plainGather, plainScatter
