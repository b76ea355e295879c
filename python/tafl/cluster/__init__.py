"""Runs `tafl selfplay`, `tafl match` and `tafl balance` on Dask, as shards of one seeded run.

`jobs` knows how each command splits and merges, `shard` is what a worker does, `work_folder` keeps
the finished shards, `dispatch` hands out the rest, and `command_line` is `tafl-cluster`.
"""
