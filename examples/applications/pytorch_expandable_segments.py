"""Sends a tensor from an expandable segment to a worker, which doubles it in place."""

import os
from multiprocessing.connection import Connection

import torch
import torch.multiprocessing as mp


def worker(pipe: Connection) -> None:
    tensor = pipe.recv()
    tensor.mul_(2)
    torch.cuda.synchronize()
    del tensor
    pipe.send("done")


def main() -> None:
    os.environ["PYTORCH_CUDA_ALLOC_CONF"] = "expandable_segments:True"
    context = mp.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=worker, args=(far,))
    process.start()
    far.close()
    tensor = torch.ones(8 << 20, device="cuda")
    near.send(tensor)
    near.recv()
    assert tensor[-1].item() == 2
    process.join()
    print("PyTorch", torch.__version__)


if __name__ == "__main__":
    main()
