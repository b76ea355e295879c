"""Runs `tafl selfplay`, `match`, `balance` and `prove` on Dask, as shards of one run.

`jobs` and `proof` know how each command splits and merges, `shard` is what a worker does,
`work_folder` keeps the finished shards, `dispatch` hands out the rest, and `command_line` is
`tafl-cluster`.
"""
