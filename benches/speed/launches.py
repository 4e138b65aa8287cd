"""For each line of input, prints the microseconds that PyTorch takes to launch a tiny kernel."""

import sys
import time

import torch

LAUNCHES = 10_000

tensor = torch.zeros(16, device="cuda")
for _ in sys.stdin:
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(LAUNCHES):
        tensor.add_(1)
    torch.cuda.synchronize()
    print((time.perf_counter() - start) / LAUNCHES * 1e6, flush=True)
