"""For each line of input, prints the microseconds that PyTorch takes to launch a tiny kernel."""

import os
import sys
import time

import torch

LAUNCHES = 10_000

tensor = torch.zeros(16, device="cuda")
# Cores differ by more than the tracer costs, so every copy of this takes its turn on the same one.
os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
for _ in sys.stdin:
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(LAUNCHES):
        tensor.add_(1)
    torch.cuda.synchronize()
    print((time.perf_counter() - start) / LAUNCHES * 1e6, flush=True)
